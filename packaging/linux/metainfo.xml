<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APPSTREAM_ID@</id>
  <name>@NAME@</name>
  <summary>@SUMMARY@</summary>
  <developer_name>@AUTHORS@</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      In BLDR you exchange cards for money and raise a structure before your rivals can wreck it.
      In Block Rush you race the clock to copy a picture with ten wooden blocks.
    </p>
    <p>
      Play against bots at three levels, or take turns at one computer. Every move is saved, so a game can wait
      for days. This is an unofficial adaptation of the printed games.
    </p>
  </description>
  <launchable type="desktop-id">@PROGRAM@.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>@PROGRAM@</binary>
    <mediatype>@MIME_TYPE@</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
