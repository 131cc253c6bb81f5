"""The subwords that a weight file keeps."""

import json
import re
from dataclasses import dataclass
from typing import Any

from tokenizers import Tokenizer

# Of a multilingual vocabulary, Hindi text needs these, and a few Latin pieces to spell other words with.
HINDI = re.compile(r"▁?[\u0900-\u097f]*|▁?[0-9!-/:-@\[-`{-~–—…₹]+|▁?[a-z]")
LATIN, LATIN_KEPT = re.compile(r"▁?[a-z]+"), 2000


@dataclass(frozen=True)
class Vocabulary:
    pieces: list[str]
    # The log-probabilities of a unigram tokeniser's pieces. WordPiece has none.
    scores: list[float]
    # Where each piece is in the encoder's embeddings.
    rows: list[int]
    # The reference tokeniser, for just these pieces.
    tokenizer: Tokenizer


def vocabulary_of(tokenizer: Any) -> Vocabulary:
    description = json.loads(tokenizer.backend_tokenizer.to_str())
    model = description["model"]
    if model["type"] == "WordPiece":
        pieces = sorted(model["vocab"], key=model["vocab"].get)
        return Vocabulary(pieces, [], list(range(len(pieces))), tokenizer.backend_tokenizer)
    entries = model["vocab"]
    latin = sorted(
        (row for row, (piece, _) in enumerate(entries) if LATIN.fullmatch(piece)), key=lambda r: -entries[r][1]
    )
    hindi = [row for row, (piece, _) in enumerate(entries) if HINDI.fullmatch(piece)]
    # The marks come first, and so keep their numbers.
    rows = sorted({*range(model["unk_id"] + 1), *hindi, *latin[:LATIN_KEPT]})
    model["vocab"], description["added_tokens"] = [entries[row] for row in rows], []
    pieces, scores = zip(*model["vocab"], strict=True)
    return Vocabulary(list(pieces), list(scores), rows, Tokenizer.from_str(json.dumps(description)))
