#!/bin/bash
# Installs the .deb in a clean Debian root with no Python, plays there under Xvfb, upgrades it and removes it.
# usage, as root: check-deb.sh PACKAGE.deb [MINIMAL_ROOT_TO_COPY]
# It needs debootstrap, xvfb, xdotool and openbox. The X server stays outside, so it lends the root no library.
set -euo pipefail
deb=$(readlink -f "${1:?usage: $0 PACKAGE.deb [MINIMAL_ROOT_TO_COPY]}")

# Mounts made in a namespace of its own end with it, so the clean-up below cannot reach through them.
if [ -z "${BLDR_CHECK_FOLDER:-}" ]; then
    BLDR_CHECK_FOLDER=$(mktemp -d)
    export BLDR_CHECK_FOLDER
    trap 'rm -rf --one-file-system "$BLDR_CHECK_FOLDER"' EXIT
    unshare --mount "$0" "$@"
    exit
fi

work=$BLDR_CHECK_FOLDER
root=$work/root
home='/home/遊び é'
saves=$root$home/.local/share/bldr-desktop/saves
trap 'jobs -p | xargs -r kill; wait' EXIT

step() { echo "== $*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }
apt_get() {
    DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get --yes --no-install-recommends \
        -o Dpkg::Options::=--force-unsafe-io "$@" >"$work/apt.log" 2>&1 || fail "$(tail "$work/apt.log")"
}
as_player() {
    exec chroot --userspec=1000:1000 "$root" env -i HOME="$home" LANG=C.UTF-8 DISPLAY="$DISPLAY" PATH=/usr/bin "$@"
}
await() {
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "timed out: $*"
}
moves() { (as_player bldr-desktop inspect "${save#"$root"}" --json) | grep -oP '"moves": *\K\d+'; }
press_until_moves_pass() { xdotool key "$1"; sleep 0.3; [ "$(moves)" -gt "$2" ]; }
windows() { xdotool search --onlyvisible --class bldr-desktop; }
start() {
    as_player bldr-desktop "$@" &
    app=$!
    await windows
}
stop() { kill "$app"; wait "$app"; }
fingerprint() { (cd "$root$home" && find . -type f -print0 | sort -z | xargs -0 sha256sum); }

step "a clean Debian root"
if [ $# -gt 1 ]; then cp -a "$2" "$root"; else debootstrap --variant=minbase bookworm "$root" >/dev/null; fi
mkdir -p "$root/tmp/.X11-unix" "$root$home" /tmp/.X11-unix
chown 1000:1000 "$root$home"
echo "player:x:1000:1000::$home:/bin/sh" >>"$root/etc/passwd"
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"
# Without a display of your own in DISPLAY, it starts one.
if [ -z "${DISPLAY:-}" ]; then
    Xvfb -displayfd 3 -screen 0 1366x768x24 3>"$work/display" 2>/dev/null &
    await test -s "$work/display"
    DISPLAY=:$(cat "$work/display")
    export DISPLAY
    openbox 2>/dev/null &
fi
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"

step "install an older version, with only what it depends on"
dpkg-deb --raw-extract "$deb" "$work/older"
sed -i 's/^Version: .*/&~older/' "$work/older/DEBIAN/control"
touch "$work/older/usr/lib/bldr-desktop/_internal/since-dropped"
dpkg-deb -Znone --build "$work/older" "$root/tmp/older.deb" >/dev/null
cp "$deb" "$root/tmp/newer.deb"
apt_get update
apt_get install /tmp/older.deb
[ -z "$(find "$root/usr/bin" "$root/usr/lib" -maxdepth 1 -name 'python*')" ] || fail "Python was installed"

step "self-test, and bots in two processes"
(as_player bldr-desktop self-test)
(as_player bldr-desktop arena --games 24 --jobs 2 --json)

step "play by keyboard"
start play --game bldr --seats human,expert --seed 1
await compgen -G "$saves/*.bldr"
save=$(compgen -G "$saves/*.bldr")
await press_until_moves_pass d "$(moves)"
await press_until_moves_pass e "$(moves)"

step "a second start hands its save to the open window"
(as_player timeout 30 bldr-desktop "${save#"$root"}")
[ "$(windows | wc -l)" = 1 ] || fail "a second window opened"
stop

step "upgrade, then carry on with the same game"
before=$(fingerprint)
apt_get install /tmp/newer.deb
[ ! -e "$root/usr/lib/bldr-desktop/_internal/since-dropped" ] || fail "the upgrade left an old file"
[ "$(fingerprint)" = "$before" ] || fail "the upgrade changed the player's files"
played=$(moves)
start "${save#"$root"}"
await press_until_moves_pass d "$played"
stop
echo "The game went on from move $played to move $(moves)."

step "remove"
before=$(fingerprint)
apt_get purge bldr-desktop
[ "$(fingerprint)" = "$before" ] || fail "removing it changed the player's files"
left=$(find "$root/usr" -iname '*bldr*')
[ -z "$left" ] || fail "left behind: $left"
echo "All is well."
