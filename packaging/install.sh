#!/bin/sh
# Installs Muster for one user, or under the folder that is given.
set -eu
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cd "$(dirname "$0")"
rm -f "$prefix/bin/muster" # a running program cannot be written over
cp -R bin share "$prefix"

# The desktop may not have this folder on its PATH.
{
  grep -v '^Exec=' share/applications/muster.desktop
  printf 'Exec="%s/bin/muster" %%F\n' "$prefix"
} >"$prefix/share/applications/muster.desktop"
if command -v update-mime-database >/dev/null; then update-mime-database "$prefix/share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$prefix/share/applications"; fi
echo "Muster is installed as $prefix/bin/muster."
