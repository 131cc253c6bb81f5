#!/usr/bin/env bash
# Prints the table of resolver variants in docs/analysis.md. Each row trains the English model
# again; only the first trains its parsers, unless CHECKPOINTS already holds them.
set -euo pipefail
data=${1:?usage: scripts/ablate.sh CORPORA [CHECKPOINTS]}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
checkpoints=${2:-$work}
go -C "$(dirname "$0")/.." build -o "$work/kadi" ./cmd/kadi

row() {
  "$work/kadi" train --lang en --data "$data" --checkpoints "$checkpoints" --output "$work/model.zst" "${@:2}" 2>"$work/log" || { cat "$work/log" >&2 && exit 1; }
  "$work/kadi" eval "$data/bench/en-ontogum-dev.jsonl" --model "$work/model.zst" --format json | NAME=$1 node -e '
    const { exact, pronouns } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
    const cells = [exact.muc.f1, exact.b3.f1, exact.ceafe.f1, exact.conll, pronouns.accuracy];
    console.log(`| ${process.env.NAME} | ${cells.map((n) => n.toFixed(1)).join(" | ")} |`);'
}

paper=(--path gold --max-margin --without "speakers,centering,salience")
printf '| Resolver | MUC | B³ | CEAF-e | CoNLL | Pronouns |\n|---|---|---|---|---|---|\n'
row "The paper's core system" "${paper[@]}" --without stack-competition
row "+c: with stack competition" "${paper[@]}"
row "−s: without semantics" "${paper[@]}" --without stack-competition,semantics
row "Shipped, but along the gold path" --path gold
row "Shipped, but without Centering and salience" --without centering,salience
