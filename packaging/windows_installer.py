"""Makes the Windows installer from the bundle, and signs it if there is a certificate.

Run as a script, it takes a bundle that is already in dist/, and so works on Linux too.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import product
from product import AUTHORS, COPYRIGHT, NAME, PACKAGING, PROGRAM, ROOT, VERSION, BuildError, Places, run

INSTALLER = f"{PROGRAM}-{VERSION}-windows-setup.exe"
_TIMESTAMP_SERVER = "http://timestamp.digicert.com"
_AZURE_TIMESTAMP_SERVER = "http://timestamp.acs.microsoft.com"
_MSYS2_COMPILER = "C:/msys64/mingw64/bin/makensis.exe"
"""NSIS's own download cannot make a 64-bit installer. The packages of MSYS2 and Debian can."""
_ENGLISH, _UNICODE = 0x0409, 1200


def build(places: Places) -> list[Path]:
    signing = signing_command()
    if signing:
        run(*signing, *places.bundle.glob("*.exe"))
    installer = places.dist / INSTALLER
    run(*compiler_command(places, installer, signing))
    if signing:
        run(*signing, installer)
    return [installer]


def compiler_command(places: Places, installer: Path, signing: list[str]) -> list[str]:
    names = ("NAME", "PROGRAM", "VERSION", "AUTHORS", "COPYRIGHT", "SAVE_EXTENSION", "SAVE_KIND", "MIME_TYPE")
    values = {name: getattr(product, name) for name in names} | {
        "NUMERIC_VERSION": ".".join(map(str, numeric_version())),
        "KILOBYTES": product.size_of(places.bundle) // 1024,
        "BUNDLE": places.bundle,
        "ICONS": places.icons,
        "LICENCE": ROOT / "LICENSE",
        "INSTALLER": installer,
    }
    if signing:
        values |= {"SIGNTOOL": signing[0], "SIGN_OPTIONS": subprocess.list2cmdline(signing[1:])}
    compiler = shutil.which("makensis") or _MSYS2_COMPILER
    defines = [f"-D{name}={value}" for name, value in values.items()]
    return [
        compiler,
        "-WX",
        "-V2",
        "-INPUTCHARSET",
        "UTF8",
        *defines,
        str(PACKAGING / "windows" / "installer.nsi"),
    ]


def signing_command() -> list[str]:
    """For a key in a signing service, or on a token that the certificate store knows. Empty with neither."""
    if library := os.environ.get("WINDOWS_SIGNING_LIBRARY"):
        if not (metadata := os.environ.get("WINDOWS_SIGNING_METADATA")):
            raise BuildError("WINDOWS_SIGNING_LIBRARY is set, but WINDOWS_SIGNING_METADATA is not")
        key = ["/dlib", library, "/dmdf", metadata, "/tr", _AZURE_TIMESTAMP_SERVER]
    elif thumbprint := os.environ.get("WINDOWS_SIGNING_THUMBPRINT"):
        key = ["/sha1", thumbprint, "/tr", _TIMESTAMP_SERVER]
    else:
        return []
    tool = shutil.which("signtool") or _in_program_files("Windows Kits/10/bin/*/x64/signtool.exe")
    return [tool, "sign", *key, "/fd", "SHA256", "/td", "SHA256"]


def numeric_version(version: str = VERSION) -> tuple[int, ...]:
    """Windows wants exactly four numbers."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details(file_name: str) -> Any:
    """What Explorer shows of an executable. PyInstaller has this module only on Windows."""
    from PyInstaller.utils.win32 import versioninfo as info

    details = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": PROGRAM,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file_name,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(name, value) for name, value in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numeric_version(), prodvers=numeric_version()),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def _in_program_files(pattern: str) -> str:
    folder = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
    if not (found := sorted(folder.glob(pattern))):
        raise BuildError(f"{Path(pattern).stem} is not installed; see docs/dev/releasing.md")
    return str(found[-1])


if __name__ == "__main__":
    try:
        for made in build(Places.under(ROOT)):
            print(f"{made}: {product.size_of(made) / 1e6:.1f} MB")
    except BuildError as error:
        sys.exit(f"windows_installer.py: {error}")
