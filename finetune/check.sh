#!/usr/bin/env bash
# Lints and type-checks this folder. It is apart from build.sh, which must not need Python.
set -euo pipefail
cd "$(dirname "$0")"
venv=../.cache/finetune-check
[[ -x $venv/bin/pip ]] || python3 -m venv $venv
$venv/bin/pip install --quiet --no-compile ruff==0.17.8 mypy==2.5.0
# Only their types are read, so PyTorch's gigabytes of dependencies can stay away.
grep -E '^(numpy|torch|zstandard)==' requirements.txt | xargs $venv/bin/pip install --quiet --no-compile --no-deps
$venv/bin/ruff format --check
$venv/bin/ruff check
$venv/bin/mypy
