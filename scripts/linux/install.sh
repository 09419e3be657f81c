#!/bin/sh
# Installs Traitsmith for one user: the programs, a menu entry, the icon and the file types .tsmith and .tscene.
set -eu
cd "$(dirname "$0")"
programs=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -t "$programs" traitsmith traitsmith-console
install -D -m 644 -t "$data/icons/hicolor/256x256/apps" traitsmith.png
install -D -m 644 -t "$data/mime/packages" traitsmith.xml
mkdir -p "$data/applications"
{
	grep -v '^Exec=' app.traitsmith.desktop
	printf 'Exec="%s" %%F\n' "$programs/traitsmith" # a desktop's PATH may lack that folder
} >"$data/applications/app.traitsmith.desktop" # Wayland finds it by the program's id
rm -f "$data/applications/traitsmith.desktop" # version 1.0.0 gave it this name, and the menu would show both

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Traitsmith is installed in $programs."
