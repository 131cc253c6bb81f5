"""Turns the words of lessons into vectors, by way of subwords and windows."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import torch
from torch import Tensor

from lessons import Lesson
from network import Encoder

# These two are as in core/internal/neural/reader.go.
WINDOW = 254
PIECES_PER_WORD = 12
MASKED_SHARE = 0.04


class Reader:
    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        tokenizer.backend_tokenizer.no_padding()
        self.pieces = cache(self._pieces)

    def _pieces(self, word: str) -> list[int]:
        ids: list[int] = self.tokenizer.backend_tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:PIECES_PER_WORD] or [self.tokenizer.unk_token_id]

    def size(self, lesson: Lesson) -> int:
        return sum(len(self.pieces(word)) for word in lesson.words)

    def _cuts(self, lesson: Lesson, shuffle: bool) -> list[int]:
        """Windows do not overlap here, which would cost time; they start elsewhere on each pass instead."""
        before = [0, *accumulate(len(self.pieces(word)) for word in lesson.words)]
        cuts, room = [0], random.randint(WINDOW // 4, WINDOW) if shuffle and before[-1] > WINDOW else WINDOW
        while cuts[-1] < len(lesson.words):
            cuts.append(bisect_left(before, before[cuts[-1]] + room + 1) - 1)
            room = WINDOW
        return cuts

    def read(self, encoder: Encoder, lessons: Sequence[Lesson]) -> list[Tensor]:
        """Returns, for each lesson, the mean of the subwords of each word."""
        count = sum(len(lesson.words) for lesson in lessons)
        pieces: list[int] = []
        owners: list[int] = []  # the marks around a window belong to a word past the last
        windows: list[int] = []
        first = 0
        for lesson in lessons:
            for start, end in pairwise(self._cuts(lesson, encoder.training)):
                own = [(piece, first + w) for w in range(start, end) for piece in self.pieces(lesson.words[w])]
                pieces += [self.tokenizer.cls_token_id, *(piece for piece, _ in own), self.tokenizer.sep_token_id]
                owners += [count, *(word for _, word in own), count]
                windows.append(len(own) + 2)
            first += len(lesson.words)
        ids, owner = torch.tensor(pieces), torch.tensor(owners)
        if encoder.training:
            ids[(torch.rand(len(ids)) < MASKED_SHARE) & (owner < count)] = self.tokenizer.mask_token_id
        facts = encoder.facts(torch.cat([lesson.word_facts for lesson in lessons]))
        vectors = encoder(ids, torch.cat([facts, torch.zeros(1, encoder.width)]).index_select(0, owner), windows)
        words = torch.zeros(count + 1, encoder.width).index_add(0, owner, vectors) / torch.bincount(owner)[:, None]
        return list(torch.split(words[:count], [len(lesson.words) for lesson in lessons]))
