"""Writes what the reference tokeniser and PyTorch give in floats, for the Go code to be held against."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModel

import lessons as exported
from train import Model
from write import restore

TEXTS = [
    "Anna lost the keys. She found them in her coat.",
    "Zoë's naïve café-owner didn't pay $1,234.50 (or 10%) to O'Neill & Søn—“unbelievably”!",
    "सीता मेले में गई। उसने फल खाए, और २००४ की किताबें ख़रीदीं।",
    "प्रधानमंत्री ने Delhi metro के 12 स्टेशनों का उद्घाटन किया; क्\u200dष",
    "so good 😀 we ❤\ufe0f it👍🏽👍 👩\u200d👩\u200d👧 x😀y",
    "東京 and Αθήνα, ﬁne ＡＢＣ ½\tno\u00a0break soft\u00adhyphen \x00\x07bell \ufffd",
    "a" * 101 + " " + "b" * 100 + " ## ##ing",
    "",
]
DIMENSIONS = 48


@torch.no_grad()
def fixture(model: Model, name: str) -> list[dict[str, Any]]:
    """The library's own BERT runs the fine-tuned layers, so that neither of our two forward passes is the judge."""
    bert, tokenizer = AutoModel.from_pretrained(name).eval(), model.reader.tokenizer
    bert.encoder.layer = model.encoder.layers
    cases = []
    for text in TEXTS:
        ids = tokenizer.encode(text, add_special_tokens=False)
        rows = [tokenizer.cls_token_id, *ids, tokenizer.sep_token_id]
        vectors = bert(torch.tensor([rows])).last_hidden_state[0, :: max(len(rows) // 4, 1), :DIMENSIONS]
        cases.append({"text": text, "ids": ids, "vectors": [[round(v, 2) for v in row] for row in vectors.tolist()]})
    return cases


@torch.no_grad()
def dev_scores(model: Model, lessons: Path) -> list[dict[str, Any]]:
    rows = []
    for lesson in (lesson for lesson in exported.read(lessons)[1] if lesson.dev):
        words = model.reader.read(model.encoder, [lesson])[0]
        links, _ = model.scorer.links(words, model.scorer.describe(words, lesson), lesson, withhold=False)
        rows.append({"pairs": lesson.pairs.tolist(), "earlier": lesson.earlier.tolist(), "scores": links.tolist()})
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--lessons", type=Path, help="write the link scores of these dev lessons, and not a fixture")
    args = parser.parse_args()
    model, _, name = restore(args.checkpoint)
    rows = dev_scores(model, args.lessons) if args.lessons else fixture(model, name)
    args.output.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))


if __name__ == "__main__":
    main()
