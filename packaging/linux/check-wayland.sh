#!/bin/sh
# Runs a frozen app's self-test under a headless Weston, with no X server to fall back on.
# usage: check-wayland.sh PROGRAM
set -eu
program=${1:?usage: $0 PROGRAM}
XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR WAYLAND_DISPLAY=bldr-check XDG_SESSION_TYPE=wayland
unset DISPLAY QT_QPA_PLATFORM

weston --backend=headless-backend.so --use-pixman --width=1366 --height=768 --no-config \
    --socket=$WAYLAND_DISPLAY --log="$XDG_RUNTIME_DIR/weston.log" 2>/dev/null &
weston=$!
trap 'kill $weston; wait $weston || true; rm -rf "$XDG_RUNTIME_DIR"' EXIT
for _ in $(seq 100); do
    [ -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY" ] || sleep 0.1
done

# The trace of the protocol shows that a window was really made and painted there.
trace=$XDG_RUNTIME_DIR/trace
WAYLAND_DEBUG=client "$program" self-test 2>"$trace" || { grep -v '^\[' "$trace" >&2; exit 1; }
grep -q 'set_app_id("bldr-desktop")' "$trace"
grep -q 'attach(wl_buffer' "$trace"
echo "It runs on Wayland."
