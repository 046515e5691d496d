"""Builds the frozen app and this system's installers into dist/. See docs/dev/releasing.md."""

import argparse
import hashlib
import os
import shutil
import sys
from pathlib import Path

import icons
import linux_packages
import macos_image
import windows_installer
from product import PACKAGING, ROOT, BuildError, Places, run, size_of


def build_bundle(places: Places) -> None:
    shutil.rmtree(places.work, ignore_errors=True)
    icons.write_all(places.icons)
    options = ("--noconfirm", "--log-level=WARN", "--workpath", places.work, "--distpath", places.dist)
    spec = PACKAGING / "bldr-desktop.spec"
    # Modules load sooner uncompressed, and the installers compress them better.
    plain = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    run(sys.executable, "-m", "PyInstaller", *options, spec, "--", places.work, places.dist, env=plain)
    if sys.platform == "linux":
        linux_packages.strip(places.bundle)
    print(f"{places.bundle}: {size_of(places.bundle) / 1e6:.1f} MB")


def build_installers(places: Places) -> None:
    system = {"win32": windows_installer, "darwin": macos_image}.get(sys.platform, linux_packages)
    sums = []
    for installer in system.build(places):
        sums.append(f"{hashlib.sha256(installer.read_bytes()).hexdigest()}  {installer.name}\n")
        print(f"{installer}: {size_of(installer) / 1e6:.1f} MB")
    (places.dist / "SHA256SUMS").write_text("".join(sums), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle-only", action="store_true", help="build the folder and no installer")
    parser.add_argument("--into", type=Path, default=ROOT, metavar="DIR", help="where build/ and dist/ go")
    given = parser.parse_args()
    places = Places.under(given.into.resolve())
    try:
        build_bundle(places)
        if not given.bundle_only:
            build_installers(places)
    except (BuildError, OSError) as error:
        sys.exit(f"build.py: {error}")


if __name__ == "__main__":
    main()
