"""What a lesson's labels say of the network's scores."""

from collections import Counter

import torch
import torch.nn.functional as F
from torch import Tensor

from lessons import RIGHT, UNKNOWN, WRONG, Lesson
from network import IMPOSSIBLE, Scorer

CHAINED_WEIGHT, SPAN_WEIGHT = 0.3, 0.5


def _by_mention(values: Tensor, lesson: Lesson, empty: float) -> Tensor:
    """Gives each mention a row, whose first column is for making no link."""
    filled = torch.arange(int(lesson.pairs.max()))[None] < lesson.pairs[:, None]
    rows = torch.full(filled.shape, empty, dtype=values.dtype).masked_scatter(filled, values)
    return F.pad(rows, (1, 0))


def _link_loss(scores: Tensor, lesson: Lesson, tally: Counter[str]) -> Tensor:
    """The marginal likelihood of the right antecedents. Pairs that have no verdict take no side."""
    scores, verdicts = _by_mention(scores, lesson, IMPOSSIBLE), _by_mention(lesson.verdicts, lesson, WRONG)
    anaphoric = (verdicts == RIGHT).any(1)
    verdicts[:, 0] = torch.where(anaphoric, WRONG, RIGHT)
    # With no right antecedent in sight, it may be any that the labels are silent on.
    verdicts[(verdicts == UNKNOWN) & ~anaphoric[:, None]] = RIGHT
    right = scores.masked_fill(verdicts != RIGHT, IMPOSSIBLE).logsumexp(1)
    loss = (scores.masked_fill(verdicts == UNKNOWN, IMPOSSIBLE).logsumexp(1) - right).sum()
    best = scores.argmax(1)
    found = anaphoric & (verdicts.gather(1, best[:, None])[:, 0] == RIGHT)
    tally.update(anaphors=int(anaphoric.sum()), links=int((best > 0).sum()), found=int(found.sum()))
    tally.update(link_loss=round(100 * loss.item()))
    return loss


def _span_loss(sides: tuple[Tensor, Tensor], lesson: Lesson, tally: Counter[str]) -> Tensor:
    loss, exact = torch.zeros(()), torch.ones(len(lesson.spans), dtype=torch.bool)
    for scores, steps in zip(sides, lesson.spans[:, 1:3].T, strict=True):
        reached = (torch.arange(scores.shape[1])[None] == steps[:, None]) & (scores > IMPOSSIBLE)
        loss = loss - scores.log_softmax(1)[reached].sum()
        exact &= scores.argmax(1) == steps
    tally.update(spans=len(exact), exact=int(exact.sum()))
    return loss


def loss_of(scorer: Scorer, words: Tensor, lesson: Lesson, withhold: bool, tally: Counter[str]) -> Tensor:
    """Also counts, in the tally, what the network got right."""
    described = scorer.describe(words, lesson)
    links, chained = scorer.links(words, described, lesson, withhold)
    loss = _link_loss(links, lesson, tally)
    if lesson.complete:
        labelled = (lesson.mentions[:, 3] != 0).float()
        loss = loss + CHAINED_WEIGHT * F.binary_cross_entropy_with_logits(chained, labelled, reduction="sum")
    if len(lesson.spans):
        loss = loss + SPAN_WEIGHT * _span_loss(scorer.edges(words, described, lesson), lesson, tally)
    return loss


def summary(tally: Counter[str]) -> str:
    anaphors = max(tally["anaphors"], 1)
    return (
        f"link F1 {200 * tally['found'] / (tally['links'] + anaphors):.1f}, "
        f"loss {tally['link_loss'] / 100 / anaphors:.3f}, spans {100 * tally['exact'] / max(tally['spans'], 1):.1f}"
    )
