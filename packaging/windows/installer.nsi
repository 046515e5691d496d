; Installs for one user, with no administrator. windows_installer.py supplies the ${NAMES}.
; Saves are in $LOCALAPPDATA\bldr-desktop, which nothing here touches.

; The app is 64-bit only, so its installer is too.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define WINDOWED "$INSTDIR\${NAME}.exe"
!define CONSOLE "$INSTDIR\${PROGRAM}.exe"
!define SAVE_CLASS "BLDRDesktop.Save"
!define CLASS_KEY "Software\Classes\${SAVE_CLASS}"
!define EXTENSION_KEY "Software\Classes\.${SAVE_EXTENSION}"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${PROGRAM}"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!ifdef SIGNTOOL
  !uninstfinalize '"${SIGNTOOL}" ${SIGN_OPTIONS} "%1"' = 0
!endif

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 "ProductName" "${NAME}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "${NAME} Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "CompanyName" "${AUTHORS}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${COPYRIGHT}"

!define MUI_ICON "${ICONS}/icon.ico"
!define MUI_UNICON "${ICONS}/icon.ico"
!define MUI_FINISHPAGE_RUN "${WINDOWED}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is chosen, or else the first. These messages are model-translated.
!macro Language NSIS_NAME CLOSE_FIRST TOO_OLD
  !insertmacro MUI_LANGUAGE "${NSIS_NAME}"
  LangString CloseFirst ${LANG_${NSIS_NAME}} "${CLOSE_FIRST}"
  LangString TooOld ${LANG_${NSIS_NAME}} "${TOO_OLD}"
!macroend
!insertmacro Language English "Please close ${NAME} first." \
  "${NAME} needs 64-bit Windows 10 (1809) or later."
!insertmacro Language German "Bitte zuerst ${NAME} schließen." \
  "${NAME} benötigt Windows 10 (1809) oder neuer mit 64 Bit."
!insertmacro Language Spanish "Cierra primero ${NAME}." \
  "${NAME} necesita Windows 10 (1809) o posterior, de 64 bits."
!insertmacro Language French "Veuillez d’abord fermer ${NAME}." \
  "${NAME} nécessite Windows 10 (1809) ou plus récent, en 64 bits."
!insertmacro Language PortugueseBR "Feche o ${NAME} primeiro." \
  "O ${NAME} precisa do Windows 10 (1809) ou mais recente, de 64 bits."
!insertmacro Language Japanese "先に ${NAME} を終了してください。" \
  "${NAME} には 64 ビット版の Windows 10 (1809) 以降が必要です。"
!insertmacro Language SimpChinese "请先关闭 ${NAME}。" \
  "${NAME} 需要 64 位 Windows 10 (1809) 或更高版本。"

; A running program cannot be opened for writing.
!macro WaitUntilClosed EXECUTABLE
  ${DoWhile} ${FileExists} "${EXECUTABLE}"
    ClearErrors
    FileOpen $0 "${EXECUTABLE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, and never the whole folder: a player may have put saves in it.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOWED}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  ${If} ${FileExists} "$INSTDIR\_internal\bldr_desktop\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${WINDOWED}"
  Delete "${CONSOLE}"
  Delete "$INSTDIR\save-icon.ico"
  Delete "$INSTDIR\LICENSE.txt"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ; Libraries left by an older version must not mix with the new ones.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  File "${ICONS}\save-icon.ico"
  File "/oname=LICENSE.txt" "${LICENCE}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOWED}"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${SAVE_CLASS}"
  WriteRegStr HKCU "${EXTENSION_KEY}" "Content Type" "${MIME_TYPE}"
  WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${SAVE_CLASS}" ""
  WriteRegStr HKCU "${CLASS_KEY}" "" "${SAVE_KIND}"
  WriteRegStr HKCU "${CLASS_KEY}\DefaultIcon" "" "$INSTDIR\save-icon.ico"
  WriteRegStr HKCU "${CLASS_KEY}\shell\open\command" "" '"${WINDOWED}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${WINDOWED}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"

  ; Another program may have taken the extension since.
  DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${SAVE_CLASS}"
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${SAVE_CLASS}"
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    DeleteRegValue HKCU "${EXTENSION_KEY}" "Content Type"
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  DeleteRegKey HKCU "${CLASS_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
