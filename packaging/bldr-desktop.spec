# PyInstaller's recipe. build.py runs it, after drawing the icons.
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import contents
import macos_image
import notices
import windows_installer
from product import APP_ID, NAME, PACKAGING, PROGRAM, ROOT, VERSION, Places

places = Places(*map(Path, sys.argv[1:]))

found = Analysis(
    [str(PACKAGING / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.HIDDEN_IMPORTS,
    hookspath=[str(PACKAGING / "hooks")],
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.trimmed(found.binaries, found.datas)
notices.check_cover(found.pure + binaries)
datas += contents.shipped_files(notices.write_all(places.work / "licences"))
modules = PYZ(found.pure)


def executable(name, **options):
    return EXE(modules, contents.start_up(found.scripts), exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A windowed program has no stdout, so the command line gets an executable of its own.
    executables = [
        executable(
            name,
            console=name == PROGRAM,
            icon=str(places.icons / "icon.ico"),
            version=windows_installer.version_details(f"{name}.exe"),
        )
        for name in (NAME, PROGRAM)
    ]
elif sys.platform == "darwin":
    # No argv emulation: it would swallow the event that brings a save from Finder.
    executables = [
        executable(PROGRAM, console=False, argv_emulation=False, codesign_identity=macos_image.identity())
    ]
else:
    executables = [executable(PROGRAM)]

folder = COLLECT(*executables, binaries, datas, name=PROGRAM, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(macos_image.SAVE_ICON, str(places.icons / macos_image.SAVE_ICON), "DATA")],
        name=places.app.name,
        icon=str(places.icons / "icon.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos_image.info_plist(),
    )
