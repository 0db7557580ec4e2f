#!/usr/bin/env bash
# Plays internal/walk in a copy of the first release.
#   scripts/record-walk.sh                records internal/walk/testdata again
#   scripts/record-walk.sh --diff GAME    shows where this tree's walk differs, and changes nothing
set -euo pipefail
cd "$(dirname "$0")/.."

release=fa31108

if ! [[ $# == 0 || $# == 2 && $1 == --diff ]]; then
  echo "Usage: scripts/record-walk.sh [--diff GAME]" >&2
  exit 2
fi
if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "The history here lacks commit $release, the first release, so there is nothing to record from." >&2
  echo "Use a full clone, or run: git fetch --unshallow" >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tree"
git archive "$release" | tar -x -C "$work/tree"
cp -R internal/walk "$work/tree/internal"
testdata=$work/tree/internal/walk/testdata
rm -f "$testdata"/*/steps.txt

# With -trimpath the build cache serves each new temporary folder.
if [ $# == 0 ]; then
  go test -C "$work/tree" -trimpath -count=1 ./internal/walk -record
  cp -R "$testdata" internal/walk
  exit
fi
go test -C "$work/tree" -trimpath -count=1 ./internal/walk -run "Walk/^$2\$" -record -dump "$work/was" >&2
go test -trimpath -count=1 ./internal/walk -run "Walk/^$2\$" -dump "$work/is" >&2 || true # the difference follows
diff -U 20 -F '^====' "$work/was/$2.txt" "$work/is/$2.txt"
