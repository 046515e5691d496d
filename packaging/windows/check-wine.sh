#!/bin/bash
# Tests, builds and installs the Windows version under Wine, on Debian 12 for x86-64. See docs/dev/releasing.md.
#
#   check-wine.sh                      tests, build and installer, in that order
#   check-wine.sh tests [ARGUMENTS]    the tests; the arguments are pytest's
#   check-wine.sh build                the bundle and the installer, into dist/
#   check-wine.sh installer            installs, self-tests, upgrades and uninstalls what is in dist/
#   check-wine.sh python [ARGUMENTS]   Windows' Python, as in: python -m bldr_desktop
#
# It needs micromamba on the PATH, and root or sudo if a Debian package is missing. It sets up the rest in
# $BLDR_WINE_CACHE, by default ~/.cache/bldr-desktop-wine. Windows open on $DISPLAY, or else on a hidden one.
set -euo pipefail

script=$(realpath "$0")
cd "$(dirname "$script")/../.."
cache=$(realpath -m "${BLDR_WINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/bldr-desktop-wine}")
python=$cache/python
packages=$python/Lib/site-packages
system=$cache/prefix/drive_c/windows/system32
debian_packages=(binutils fonts-dejavu-core fonts-wine nsis python3-venv wine wine64 xvfb)

fail() { echo "check-wine.sh: $*" >&2; exit 1; }
windows_path() { echo "Z:${1//\//\\}"; }

export LC_ALL=C.UTF-8 WINEPREFIX=$cache/prefix WINEDEBUG=-all
# Wine must not offer to download Mono, add to the desktop's menus, or wait for a click after a crash.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
WINEPATH="$(windows_path "$python");$(windows_path "$python/Library/bin")"
PYTHONPATH=$(windows_path "$PWD")
export WINEPATH PYTHONPATH
unset BLDR_DESKTOP_HOME PYTHONDONTWRITEBYTECODE QT_QPA_PLATFORM

# Under Wine 8, Python cannot start if its output is a plain file.
run_python() { wine "$python/python.exe" -u "$@" </dev/null 2>&1 | cat; }

install_debian_packages() {
    local missing=() as_root=()
    for name in "${debian_packages[@]}"; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "please install these Debian packages: ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

start_display() {
    [ -z "${DISPLAY:-}" ] || return 0
    local number
    read -r number < <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24 2>/dev/null 9>&-) ||
        fail "Xvfb did not start"
    xvfb=$!
    export DISPLAY=:$number
}

stop() {
    wineserver -k || true # only the programs of our own prefix
    [ -z "${xvfb:-}" ] || kill "$xvfb"
}

from_conda_forge() {
    # With --quiet, micromamba would not say why a download has failed.
    micromamba create --yes --root-prefix "$cache/downloads" --prefix "$cache/$1" \
        --platform win-64 --override-channels --channel conda-forge "$1=$2" >/dev/null
}

install_wheels() {
    python3 -m venv "$cache/pip"
    "$cache/pip/bin/pip" install --quiet --constraint requirements.lock packaging
    # pip would judge the lock's markers by the system that it runs on.
    "$cache/pip/bin/python" - >"$cache/wheels.txt" <<'PYTHON'
from packaging.requirements import Requirement

windows = {"sys_platform": "win32", "python_version": "3.11", "python_full_version": "3.11.0"}
for wheel in map(Requirement, open("requirements.lock", encoding="utf-8").read().splitlines()):
    if wheel.marker is None or wheel.marker.evaluate(windows):
        print(f"{wheel.name}{wheel.specifier}")
PYTHON
    "$cache/pip/bin/pip" install --quiet --no-compile --no-deps --only-binary :all: --platform win_amd64 \
        --python-version 3.11 --upgrade --target "$packages" --requirement "$cache/wheels.txt"
}

# The functions that the program $1 takes from the library $2.
imported_names() {
    objdump --private-headers "$1" |
        awk -v library="$2" '/DLL Name/ { wanted = $3 == library } wanted && NF == 3 && $2 ~ /^[0-9]+$/ { print $3 }'
}

# Makes the library $1 from the exports on the standard input and any further object files.
link_library() {
    { echo "LIBRARY $1"; echo EXPORTS; cat; } >"$cache/exports.def"
    rm -f "$system/$1"
    ld -m i386pep --shared --entry 0 -o "$system/$1" "${@:2}" "$cache/exports.def"
}

# Three parts of Windows 10 that Wine 8 lacks. They go into the prefix, and never into the bundle.
complete_wine() {
    # numpy needs the complex numbers of Microsoft's C runtime.
    cp --remove-destination "$python/ucrtbase.dll" "$system"
    # Qt needs ICU, under the names without a version that Windows gives its functions.
    cp "$cache"/icu/Library/bin/icu{uc,dt}78.dll "$system"
    imported_names "$packages/PySide6/Qt6Core.dll" icuuc.dll | sed 's/.*/&=icuuc78.&_78/' | link_library icuuc.dll
    # Qt asks for the screen's colour profile. Here every such call returns 0, which means that there is none.
    local names
    names=$(imported_names "$packages/PySide6/plugins/platforms/qwindows.dll" mscms.dll)
    { sed 's/.*/.globl &; &:/' <<<"$names"; echo 'xor %eax, %eax; ret'; } | as -o "$cache/mscms.o"
    objcopy --output-target pe-x86-64 "$cache/mscms.o"
    link_library mscms.dll "$cache/mscms.o" <<<"$names"
}

set_up() {
    local wanted
    wanted=$({ declare -f set_up install_wheels complete_wine; cat requirements.lock; dpkg-query -W wine; } | sha256sum)
    [ "$(cat "$cache/stamp" 2>/dev/null)" != "$wanted" ] || return 0
    rm -rf "$cache"/{stamp,python,icu,pip,prefix}
    from_conda_forge python 3.11
    from_conda_forge icu 78
    install_wheels
    { wine wineboot --init && wine winecfg -v win10; } 2>"$cache/wine.log" ||
        fail "Wine did not start: $(cat "$cache/wine.log")"
    wineserver -w
    complete_wine
    echo "$wanted" >"$cache/stamp"
}

tests() {
    [ $# -gt 0 ] || set -- --numprocesses auto
    rm -f "$cache/tests.xml"
    run_python -m pytest -q -rfEs -p no:cacheprovider --junit-xml "$(windows_path "$cache/tests.xml")" "$@"
    # A program that is ended together with Wine's server exits with 0.
    [ -e "$cache/tests.xml" ] || fail "the tests were cut short"
}

build() {
    run_python packaging/build.py --bundle-only
    # Debian's NSIS makes the installer, from the same script and with the same options as on Windows.
    python3 -B packaging/windows_installer.py
}

installer() {
    local user=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local
    rm -rf "$user/bldr-desktop" "$user/Programs/BLDR Desktop" # left by a run that failed
    run_python packaging/check_installer.py
}

timed() {
    local start=$SECONDS
    "$@"
    echo "== $1: passed in $((SECONDS - start)) s"
}

case ${1:-all} in
all | tests | build | installer | python) ;;
*) sed -n '2,/^set /s/^# \?//p' "$script" >&2; exit 2 ;;
esac
[ "$(uname -m)" = x86_64 ] && command -v apt-get >/dev/null || fail "this needs Debian on x86-64"
command -v micromamba >/dev/null ||
    fail "please put micromamba on the PATH. Debian has no package of it; it fetches Python for Windows from conda-forge."
mkdir -p "$cache"
exec 9>"$cache/lock"
flock --nonblock 9 || fail "another run is using $cache; set BLDR_WINE_CACHE to a second folder"
install_debian_packages
trap stop EXIT
start_display
timed set_up
case ${1:-all} in
all) for step in tests build installer; do timed $step; done ;;
python) run_python "${@:2}" ;;
*) timed "$@" ;;
esac
