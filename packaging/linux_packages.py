"""Makes the .deb and the portable archive from the bundle."""

import gzip
import hashlib
import os
import platform
import shutil
import tarfile
from collections.abc import Iterator
from email.utils import format_datetime
from pathlib import Path

import icons
from contents import XCB_EXTRAS
from product import MIME_TYPE, PACKAGING, PROGRAM, ROOT, VERSION, Places, filled, release_time, run, size_of

TEMPLATES = PACKAGING / "linux"
# AppStream allows no hyphen before the last part of an id.
APPSTREAM_ID = "example.bldr_desktop.app"
_PYTHON_BINARIES = ("libpython*", "python3*/lib-dynload/*.so")


def build(places: Places) -> list[Path]:
    # Python's binaries would otherwise look for libraries in the folder where it was built.
    run("patchelf", "--remove-rpath", *_inside(places.bundle, _PYTHON_BINARIES))
    return [build_deb(places), build_archive(places)]


def strip(bundle: Path) -> None:
    """Drop debug symbols, but leave Qt's and numpy's libraries as their makers built them."""
    run("strip", "--strip-unneeded", *_inside(bundle, (*_PYTHON_BINARIES, "_*.so", "pymunk/*.so")))


def _inside(bundle: Path, patterns: tuple[str, ...]) -> list[Path]:
    return [file for pattern in patterns for file in (bundle / "_internal").glob(pattern)]


def write_desktop_files(share: Path) -> None:
    """The menu entry, the saves' type, the software centre's page and the icons."""
    save_icon = MIME_TYPE.replace("/", "-")
    values = {"APPSTREAM_ID": APPSTREAM_ID, "SAVE_ICON": save_icon, "DATE": f"{release_time():%Y-%m-%d}"}
    for template, name in (
        ("app.desktop", f"applications/{PROGRAM}.desktop"),
        ("mime.xml", f"mime/packages/{PROGRAM}.xml"),
        ("metainfo.xml", f"metainfo/{APPSTREAM_ID}.metainfo.xml"),
    ):
        _write(share / name, filled(TEMPLATES / template, **values))
    theme = share / "icons" / "hicolor"
    for icon, name in (("icon", f"apps/{PROGRAM}"), ("save-icon", f"mimetypes/{save_icon}")):
        _write(theme / "scalable" / f"{name}.svg", icons.svg(icon).read_bytes())
        for size in icons.SIZES:
            _write(theme / f"{size}x{size}" / f"{name}.png", icons.png(icon, size))


def build_deb(places: Places) -> Path:
    root = places.work / "debian" / PROGRAM
    shutil.rmtree(root, ignore_errors=True)
    program = root / "usr" / "lib" / PROGRAM
    # A package can ask for these instead of carrying them.
    extras = shutil.ignore_patterns(*(f"{name}*" for name in XCB_EXTRAS))
    shutil.copytree(places.bundle, program, symlinks=True, ignore=extras)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    write_desktop_files(root / "usr" / "share")
    _write_documents(root / "usr" / "share")
    architecture = run("dpkg", "--print-architecture").strip()
    kilobytes, sums = str(size_of(root) // 1024), "".join(_checksums(root))
    (root / "DEBIAN").mkdir()
    values = {"ARCHITECTURE": architecture, "KILOBYTES": kilobytes, "LIBRARIES": _libraries(places, program)}
    _write(root / "DEBIAN" / "control", filled(TEMPLATES / "control", **values))
    _write(root / "DEBIAN" / "md5sums", sums)
    _set_modes(root, program / PROGRAM)
    deb = places.dist / f"{PROGRAM}_{VERSION}_{architecture}.deb"
    one_thread = os.environ | {"DPKG_DEB_THREADS_MAX": "1"}
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb, env=one_thread)
    return deb


def build_archive(places: Places) -> Path:
    folder = places.work / f"{PROGRAM}-{VERSION}"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(places.bundle, folder, symlinks=True)
    shutil.copy(ROOT / "LICENSE", folder)
    write_desktop_files(folder / "share")
    script = Path(shutil.copy(TEMPLATES / "add-to-menu.sh", folder))
    _set_modes(folder, folder / PROGRAM, script)
    archive = places.dist / f"{folder.name}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _libraries(places: Places, program: Path) -> str:
    """The packages, with their least versions, that the bundle's binaries link to."""
    _write(places.work / "debian" / "control", f"Source: {PROGRAM}\n")
    binaries = [program / PROGRAM, *(file for file in program.rglob("*.so*") if not file.is_symlink())]
    private = {f"-l{file.parent}" for file in binaries}
    found = run("dpkg-shlibdeps", "-O", f"-x{PROGRAM}", *sorted(private), *binaries, cwd=places.work)
    return found.strip().removeprefix("shlibs:Depends=")


def _write_documents(share: Path) -> None:
    now = release_time()
    for template, name in (
        ("changelog", f"doc/{PROGRAM}/changelog.gz"),
        ("manual.6", f"man/man6/{PROGRAM}.6.gz"),
    ):
        text = filled(TEMPLATES / template, TIME=format_datetime(now), DATE=f"{now:%Y-%m-%d}")
        _write(share / name, gzip.compress(text.encode(), mtime=0))
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    _write(share / "doc" / PROGRAM / "copyright", filled(TEMPLATES / "copyright", LICENCE=licence))
    _write(share / "lintian" / "overrides" / PROGRAM, filled(TEMPLATES / "lintian-overrides"))


def _checksums(root: Path) -> Iterator[str]:
    for file in sorted(root.rglob("*")):
        if file.is_file() and not file.is_symlink():
            digest = hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()
            yield f"{digest}  {file.relative_to(root)}\n"


def _set_modes(root: Path, *programs: Path) -> None:
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
