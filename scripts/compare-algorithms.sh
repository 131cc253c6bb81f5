#!/usr/bin/env bash
# Prints the table of docs/algorithms.md. Needs Go, Node and the corpora under $KADI_DATA.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
data=${KADI_DATA:-$root/../shared/data}
kadi=$root/.cache/bin/kadi
go -C "$root" build -o "$kadi" ./cmd/kadi

# Prints the pronoun accuracy and head-match CoNLL F1 of one setting on each corpus, as cells.
cells() {
  local corpus
  for corpus in hi-news-dev hi-stories-dev; do
    "$kadi" eval --format json "$@" "$data/bench/$corpus.jsonl" |
      node -p 'const { pronouns, head } = JSON.parse(fs.readFileSync(0, "utf8"));
        `${pronouns.accuracy.toFixed(1)} | ${head.conll.toFixed(1)} |`' || exit
  done | paste -sd' ' -
}

echo '| Algorithm | Agreement | News: pronouns | News: head F1 | Stories: pronouns | Stories: head F1 |'
echo '|---|---|--:|--:|--:|--:|'
for algorithm in recency centering lappin-leass; do
  for agreement in none gender number animacy gender,number,animacy; do
    row=$(cells --algorithm $algorithm --agreement $agreement)
    echo "| \`$algorithm\` | ${agreement/gender,number,animacy/all three} | $row"
  done
done
row=$(cells --algorithm limeric)
echo "| \`limeric\` | learned | $row"
