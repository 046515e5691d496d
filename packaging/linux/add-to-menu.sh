#!/bin/sh
# Puts this copy of BLDR Desktop in your menu, and lets it open saved games. --remove takes it out again.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/bldr-desktop.desktop

case "${1:-}" in
"")
    mkdir -p "$data"
    cp -R "$here/share/." "$data/"
    # A desktop entry escapes a path twice: as a quoted argument, then as a string.
    program=$(printf '%s' "$here/bldr-desktop" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s" %%f\n' "$program"; } >"$data/$entry"
    echo "BLDR Desktop is in your menu. Run this again if you move its folder."
    ;;
--remove)
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    echo "BLDR Desktop is out of your menu. Your saved games are kept."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# A desktop without these tools reads the files by itself.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
