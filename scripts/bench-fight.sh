#!/usr/bin/env bash
# Compares the CPU time of a whole fight in this tree, step by step and in a forecast, with that in the first release.
#   scripts/bench-fight.sh [RUNS [FIGHTS]]    RUNS of each tree (5), each of FIGHTS seeded fights a game (50)
set -euo pipefail
cd "$(dirname "$0")/.."

release=fa31108
runs=${1:-5}
fights=${2:-50}

if ! [[ $runs =~ ^[1-9][0-9]*$ && $fights =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: scripts/bench-fight.sh [RUNS [FIGHTS]], each a whole number of 1 or more." >&2
  exit 2
fi
if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "The history here lacks commit $release, the first release, so there is nothing to compare with." >&2
  echo "Use a full clone, or run: git fetch --unshallow" >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tree"
git archive "$release" | tar -x -C "$work/tree"
cp -R internal/fightbench internal/walk "$work/tree/internal"

# With -trimpath the build cache serves each new temporary folder.
go test -C "$work/tree" -c -trimpath -o "$work/release" ./internal/fightbench
go test -c -trimpath -o "$work/now" ./internal/fightbench
go test -c -trimpath -o "$work/forecast" ./internal/forecastbench

cd internal/fightbench # from where all find the characters' files

# By turns, so that other work on the machine slows both alike.
for ((run = 1; run <= runs; run++)); do
  for tree in release now forecast; do
    "$work/$tree" -test.run '^$' -test.bench Fight -test.benchtime "${fights}x" >>"$work/$tree.txt" || {
      cat "$work/$tree.txt" >&2
      exit 1
    }
  done
done

# median TREE GAME UNIT
median() {
  awk -v name="^BenchmarkFight/$2(-[0-9]+)?\$" -v unit="$3" \
    '$1 ~ name { for (i = 3; i <= NF; i++) if ($i == unit) print $(i - 1) }' "$work/$1.txt" |
    sort -n | awk '{ sorted[NR] = $1 } END { print (sorted[int((NR + 1) / 2)] + sorted[int(NR / 2) + 1]) / 2 }'
}

export LC_ALL=C # for the decimal point
status=0
echo "CPU ms for a fight: the median of $runs runs, each the mean of $fights fights."
printf '%-10s %8s %10s %10s %12s %10s %17s %10s\n' game steps "$release" now "$release/now" forecast "$release/forecast" fights/s
for game in $(sed -n 's|^BenchmarkFight/\([a-z0-9]*\).*|\1|p' "$work/release.txt" | awk '!seen[$0]++'); do
  steps=$(median release "$game" steps/fight)
  was=$(median release "$game" cpu-ms/fight)
  now=$(median now "$game" cpu-ms/fight)
  ratio=$(awk -v was="$was" -v now="$now" 'BEGIN { print was / now }')
  forecast=$(median forecast "$game" cpu-ms/fight)
  gain=$(awk -v was="$was" -v forecast="$forecast" 'BEGIN { print was / forecast }')
  printf '%-10s %8.0f %10.2f %10.2f %12.2f %10.3f %17.0f %10.0f\n' \
    "$game" "$steps" "$was" "$now" "$ratio" "$forecast" "$gain" "$(median forecast "$game" fights/s)"
  if [ "$steps $(median release "$game" pips)" != "$(median now "$game" steps/fight) $(median now "$game" pips)" ]; then
    echo "The two trees did not play the same $game fights, so that ratio means nothing." >&2
    status=1
  fi
done
exit "$status"
