#!/usr/bin/env bash
# Takes the pictures in docs/images from the real program, on a private display.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ -z "${ON_PRIVATE_DISPLAY:-}" ]; then
  ON_PRIVATE_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x800x24' scripts/screenshot.sh
fi

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export MUSTER_HOME=$home/library XDG_CONFIG_HOME=$home XDG_CACHE_HOME=$home FYNE_SCALE=1 LIBGL_ALWAYS_SOFTWARE=1

./muster import resources/samples/recon/*.muster
play() { ./muster "do" sample-recon-bannister "$@"; }
./muster export sample-recon-bannister --paper a4 -o "$home/sheet.pdf"
play chow kind=mci --dice 66,35
play check skill="Detect ambush" --dice 72
play morale event=ambushed
play fire weapon=1 shots=3 --dice 31,7,4,9,2
play damage amount=28
play phobia confront=true --dice 41
./muster "do" sample-recon-dombrowski damage amount=70 --dice 90
echo '{"open_sheet": "sample-recon-bannister", "theme": "light"}' >"$MUSTER_HOME/settings.json"

./muster &
app=$!
timeout 60 xdotool search --sync --onlyvisible --name Muster >/dev/null
sleep 2
xdotool mousemove 660 160 sleep 0.2 mousemove 662 162 sleep 1
mkdir -p docs/images
import -window root -strip docs/images/window.png
kill "$app"
wait "$app"
pdftoppm -r 90 -png -singlefile "$home/sheet.pdf" docs/images/sheet
