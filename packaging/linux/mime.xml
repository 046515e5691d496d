<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MIME_TYPE@">
    <comment>@SAVE_KIND@</comment>
    <sub-class-of type="application/json"/>
    <icon name="@SAVE_ICON@"/>
    <glob pattern="*.@SAVE_EXTENSION@"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;bldr-desktop-save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
