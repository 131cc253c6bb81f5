"""The network. core/internal/encoder and core/internal/neural are its twin in Go."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lessons import Header, Lesson

MENTION_WIDTH, PAIR_WIDTH, EDGE_WIDTH = 256, 128, 64
ENCODER_DROPOUT, HEAD_DROPOUT = 0.1, 0.2
IMPOSSIBLE = -1e4


class Facts(nn.Module):
    """Adds up a vector for the value of each fact."""

    offsets: Tensor

    def __init__(self, sizes: Sequence[int], width: int, spread: float) -> None:
        super().__init__()
        self.register_buffer("offsets", torch.tensor([0, *accumulate(sizes[:-1])]))
        self.vectors = nn.Parameter(spread * torch.randn(sum(sizes), width))

    def forward(self, facts: Tensor) -> Tensor:
        # On a CPU a product's gradient is much quicker than an embedding's.
        return torch.zeros(len(facts), len(self.vectors)).scatter_(1, facts + self.offsets, 1.0) @ self.vectors


class Encoder(nn.Module):
    """A pretrained BERT that reads windows laid end to end, so that none is padded."""

    def __init__(self, bert: Any, header: Header, frozen: int) -> None:
        super().__init__()
        self.embeddings, self.layers = bert.embeddings, bert.encoder.layer
        self.heads: int = bert.config.num_attention_heads
        self.width: int = bert.config.hidden_size
        # The lowest layers stay as they are, which saves a third of the time. The facts of words enter above them.
        self.frozen = frozen
        self.embeddings.requires_grad_(False)
        self.layers[:frozen].requires_grad_(False)
        self.facts = Facts(header.word_facts, self.width, 0.0)

    def forward(self, pieces: Tensor, extra: Tensor, windows: list[int]) -> Tensor:
        def drop(x: Tensor) -> Tensor:
            return F.dropout(x, ENCODER_DROPOUT, self.training and x.requires_grad)

        def by_window(x: Tensor) -> list[Tensor]:
            return [w.view(1, len(w), self.heads, -1).transpose(1, 2) for w in torch.split(x, windows)]

        e = self.embeddings
        positions = torch.cat([e.position_embeddings.weight[:n] for n in windows])
        x: Tensor = e.LayerNorm(e.word_embeddings(pieces) + positions + e.token_type_embeddings.weight[0])
        for n, layer in enumerate(self.layers):
            if n == self.frozen:
                x = drop(x + extra)
            own, out = layer.attention.self, layer.attention.output
            parts = zip(by_window(own.query(x)), by_window(own.key(x)), by_window(own.value(x)), strict=True)
            attended = torch.cat([F.scaled_dot_product_attention(*p)[0].transpose(0, 1).flatten(1) for p in parts])
            x = out.LayerNorm(x + drop(out.dense(attended)))
            x = layer.output.LayerNorm(x + drop(layer.output.dense(F.gelu(layer.intermediate.dense(x)))))
        return x


class Scorer(nn.Module):
    """Scores links between mentions, and their edges, from the vectors of words."""

    def __init__(self, width: int, header: Header, corpora: Sequence[str]) -> None:
        super().__init__()
        self.reach, self.opinions, self.corpora = header.reach, header.opinions, list(corpora)
        self.mention = nn.Linear(3 * width, MENTION_WIDTH)
        self.mention_facts = Facts(header.mention_facts, MENTION_WIDTH, 0.1)
        # A mention's part in a pair as the later one and as the earlier, and in its two edges.
        self.part_widths = [width, PAIR_WIDTH, 1, width, PAIR_WIDTH, 1, EDGE_WIDTH, EDGE_WIDTH]
        self.parts = nn.Linear(MENTION_WIDTH, sum(self.part_widths))
        self.product = nn.Linear(width, PAIR_WIDTH)
        self.pair_facts = Facts(header.pair_facts, PAIR_WIDTH, 0.15)
        self.link = nn.Linear(PAIR_WIDTH, 1, bias=False)
        # A word's part as the first of a mention, the one before that, the last, and the one after.
        self.edge_words = nn.Linear(width, 4 * EDGE_WIDTH)
        self.edge_facts = Facts([sum(header.reach), 2 * header.edge_marks], EDGE_WIDTH, 0.3)
        self.edge = nn.Linear(EDGE_WIDTH, 1, bias=False)
        # Only training has these, which soak up how other corpora are labelled.
        self.schemes = nn.Parameter(torch.zeros(len(corpora), MENTION_WIDTH))
        self.foreign_span = nn.Parameter(torch.zeros(MENTION_WIDTH))
        self.edge_marks = header.edge_marks

    def describe(self, words: Tensor, lesson: Lesson) -> Tensor:
        ends = words.index_select(0, lesson.mentions[:, :3].flatten()).view(len(lesson.mentions), -1)
        hidden: Tensor = self.mention(ends) + self.mention_facts(lesson.mention_facts)
        return hidden if lesson.complete else hidden + self.schemes[self.corpora.index(lesson.corpus)]

    def split(self, described: Tensor) -> tuple[Tensor, ...]:
        hidden = F.dropout(F.relu(described), HEAD_DROPOUT, self.training)
        return tuple(torch.split(self.parts(hidden), self.part_widths, 1))

    def links(self, words: Tensor, described: Tensor, lesson: Lesson, withhold: bool) -> tuple[Tensor, Tensor]:
        """Returns the log-odds of each pair against no link, and of each mention's being in a chain."""
        query, as_later, anaphoric, key, as_earlier, chained, _, _ = self.split(described)
        heads = words.index_select(0, lesson.mentions[:, 0])
        later, earlier = torch.repeat_interleave(lesson.pairs), lesson.earlier
        facts = lesson.pair_facts.clone()
        if withhold:
            facts[:, : self.opinions] = 0
        hidden = self.product((heads + query).index_select(0, later) * (heads + key).index_select(0, earlier))
        hidden = hidden + as_later.index_select(0, later) + as_earlier.index_select(0, earlier) + self.pair_facts(facts)
        return (self.link(F.relu(hidden)) + anaphoric[later] + chained[earlier])[:, 0], chained[:, 0]

    def edges(self, words: Tensor, described: Tensor, lesson: Lesson) -> tuple[Tensor, Tensor]:
        """Scores each place where the labelled mentions may start, and where they may end."""
        which, foreign = lesson.spans[:, 0], lesson.spans[:, 3:]
        own = self.split(described[which] + foreign * self.foreign_span)[-2:]
        as_edge = self.edge_words(words).view(len(words), 4, EDGE_WIDTH)
        heads, sides = lesson.mentions[which, 0], []
        for side, marks in enumerate(torch.split(lesson.edge_marks, list(self.reach), 1)):
            mention, steps = marks.nonzero(as_tuple=True)
            way = 2 * side - 1
            inside = heads[mention] + way * steps
            outside = (inside + way).clamp(0, len(words) - 1)
            facts = torch.stack([steps + side * self.reach[0], marks[mention, steps] + side * self.edge_marks], 1)
            hidden = own[side].index_select(0, mention) + self.edge_facts(facts)
            hidden = hidden + as_edge[:, 2 * side].index_select(0, inside)
            hidden = hidden + as_edge[:, 2 * side + 1].index_select(0, outside)
            scores = self.edge(F.relu(hidden))[:, 0]
            sides.append(torch.full(marks.shape, IMPOSSIBLE).index_put((mention, steps), scores))
        return sides[0], sides[1]
