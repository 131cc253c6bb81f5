"""Reads what `kadi train --export` writes; core/train/export.go describes the fields."""

import base64
import gzip
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

UNKNOWN, RIGHT, WRONG = range(3)


@dataclass(frozen=True)
class Header:
    """The shapes that the Go code and the network must agree on."""

    version: int
    lang: str
    word_facts: list[int]
    mention_facts: list[int]
    pair_facts: list[int]
    opinions: int
    edge_marks: int
    reach: tuple[int, int]


@dataclass(frozen=True)
class Lesson:
    corpus: str
    dev: bool
    complete: bool
    words: list[str]
    word_facts: Tensor
    mentions: Tensor
    mention_facts: Tensor
    spans: Tensor
    edge_marks: Tensor
    pairs: Tensor
    earlier: Tensor
    pair_facts: Tensor
    verdicts: Tensor


def _bytes(field: str | None, columns: int) -> Tensor:
    data = bytearray(base64.b64decode(field or ""))
    flat = torch.frombuffer(data, dtype=torch.uint8) if data else torch.zeros(0, dtype=torch.uint8)
    return flat.view(-1, columns)


def _lesson(row: dict[str, Any], header: Header) -> Lesson:
    def numbers(name: str) -> Tensor:
        return torch.tensor(row[name] or [], dtype=torch.long)

    return Lesson(
        corpus=row["corpus"],
        dev=row["dev"],
        complete=row["complete"],
        words=row["words"],
        word_facts=_bytes(row["wordFacts"], len(header.word_facts)),
        mentions=numbers("mentions").view(-1, 4),
        mention_facts=_bytes(row["mentionFacts"], len(header.mention_facts)),
        spans=numbers("spans").view(-1, 4),
        edge_marks=_bytes(row["edgeMarks"], sum(header.reach)),
        pairs=numbers("pairs"),
        earlier=numbers("earlier"),
        pair_facts=_bytes(row["pairFacts"], len(header.pair_facts)),
        verdicts=_bytes(row["verdicts"], 1).view(-1),
    )


def read(path: Path) -> tuple[Header, list[Lesson]]:
    """Returns the lessons that have a pair to learn from."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        first = json.loads(next(lines))
        header = Header(
            version=first["version"],
            lang=first["lang"],
            word_facts=list(base64.b64decode(first["wordFacts"])),
            mention_facts=list(base64.b64decode(first["mentionFacts"])),
            pair_facts=list(base64.b64decode(first["pairFacts"])),
            opinions=first["opinions"],
            edge_marks=first["edgeMarks"],
            reach=(first["reach"][0], first["reach"][1]),
        )
        return header, [_lesson(row, header) for row in map(json.loads, lines) if row["earlier"]]
