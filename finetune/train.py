"""Fine-tunes an encoder on exported lessons. A run resumes from its checkpoint."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

import lessons as exported
from lessons import Header, Lesson
from losses import loss_of, summary
from network import Encoder, Scorer
from reader import Reader

ENCODER, LAYERS = "intfloat/e5-small-v2", 9
PASSES = "ontogum=7,written=5,litbank=2,tne=0.7,gap=2.5"
# A text of GAP has one labelled pronoun, where the others have dozens.
CORPUS_WEIGHTS = {"gap": 4.0}
# The end of a run sees only completely labelled corpora, whose scheme is the one to give.
PARTIAL_UNTIL = 0.85
PIECES_PER_STEP = 600
WITHHELD_SHARE = 0.5
WARM_UP = 0.05
NEW_RATE = 1e-3
STEPS_PER_CHECKPOINT = 100


class Model(nn.Module):
    def __init__(self, name: str, layers: int, frozen: int, header: Header, corpora: Sequence[str]) -> None:
        super().__init__()
        self.reader = Reader(AutoTokenizer.from_pretrained(name))
        bert = AutoModel.from_pretrained(name)
        bert.encoder.layer = bert.encoder.layer[:layers]
        self.encoder = Encoder(bert, header, frozen)
        self.scorer = Scorer(self.encoder.width, header, corpora)

    @torch.no_grad()
    def level(self, sample: Sequence[Lesson]) -> None:
        """Gives words a mean of 0 and a spread of 1, which sentence encoders' outputs are far from."""
        words = torch.cat(self.reader.read(self.encoder.eval(), sample))
        norm, spread = self.encoder.layers[-1].output.LayerNorm, (words - words.mean(0)).std()
        norm.weight /= spread
        norm.bias.copy_((norm.bias - words.mean(0)) / spread)

    def loss(self, batch: Sequence[Lesson], withheld_share: float, tally: Counter[str]) -> torch.Tensor:
        losses = [
            CORPUS_WEIGHTS.get(lesson.corpus, 1.0)
            * loss_of(self.scorer, words, lesson, random.random() < withheld_share, tally)
            for words, lesson in zip(self.reader.read(self.encoder, batch), batch, strict=True)
        ]
        return torch.stack(losses).sum()

    @torch.no_grad()
    def report(self, dev: Sequence[Lesson]) -> None:
        self.eval()
        tallies: dict[str, Counter[str]] = {}
        for lesson in dev:
            words = self.reader.read(self.encoder, [lesson])[0]
            for name, withhold in (lesson.corpus, False), (f"{lesson.corpus} without the small model", True):
                loss_of(self.scorer, words, lesson, withhold, tallies.setdefault(name, Counter()))
        for name, tally in tallies.items():
            print(f"{name}: {summary(tally)}", flush=True)


def plan(lessons: Sequence[Lesson], passes: dict[str, float], reader: Reader) -> list[list[Lesson]]:
    """Spreads each corpus's passes evenly over the run, and groups short lessons into steps."""
    timed = []
    for lesson in lessons:
        count = passes.get(lesson.corpus, 0)
        for n in range(int(count) + 1):
            if (at := n + random.random()) < count:
                timed.append((at / count * (1 if lesson.complete else PARTIAL_UNTIL), lesson))
    steps: list[list[Lesson]] = []
    room = 0
    for _, lesson in sorted(timed, key=lambda pair: pair[0]):
        if room <= 0:
            steps.append([])
            room = PIECES_PER_STEP
        steps[-1].append(lesson)
        room -= reader.size(lesson)
    return steps


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("lessons", type=Path, help="what kadi train --export wrote")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--encoder", default=ENCODER, help="an uncased BERT on Hugging Face")
    parser.add_argument("--layers", type=int, default=LAYERS, help="the most layers to keep")
    parser.add_argument("--frozen", type=int, default=4, help="how many of the lowest layers not to train")
    parser.add_argument("--passes", default=PASSES, help="how often to read each corpus")
    parser.add_argument("--rate", type=float, default=1.5e-4, help="the encoder's learning rate")
    parser.add_argument("--reports", type=int, default=4, help="how often to score the dev lessons")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    header, lessons = exported.read(args.lessons)
    dev = [lesson for lesson in lessons if lesson.dev]
    passes = {name: float(count) for name, count in (part.split("=") for part in args.passes.split(","))}
    if unknown := passes.keys() - {lesson.corpus for lesson in lessons if not lesson.dev}:
        raise SystemExit(f"--passes names corpora that have no training lessons: {', '.join(sorted(unknown))}")
    random.seed(args.seed)
    torch.manual_seed(args.seed)
    model = Model(args.encoder, args.layers, args.frozen, header, sorted(passes))
    steps = plan(lessons, passes, model.reader)
    model.level([lesson for step in steps[:4] for lesson in step])
    rates = [args.rate, NEW_RATE]
    pretrained = [p for p in model.encoder.layers.parameters() if p.requires_grad]
    trained = [pretrained, [*model.encoder.facts.parameters(), *model.scorer.parameters()]]
    optimiser = torch.optim.AdamW([{"params": p} for p in trained], betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    settings = {"encoder": args.encoder, "layers": args.layers, "frozen": args.frozen, "passes": passes}
    settings |= {"seed": args.seed, "header": vars(header)}
    done = 0
    if args.checkpoint.exists():
        saved = torch.load(args.checkpoint)
        if saved["settings"] != settings:
            raise SystemExit(f"{args.checkpoint} is of a run with other settings: {saved['settings']}")
        model.load_state_dict(saved["model"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    print(f"{len(steps)} steps, {sum(model.reader.size(x) for step in steps for x in step)} subwords", flush=True)
    tally: Counter[str] = Counter()
    while done < len(steps):
        random.seed(f"{args.seed} {done}")
        torch.manual_seed(random.getrandbits(63))
        progress = (done + 0.5) / len(steps)
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        torch.autograd.backward(model.train().loss(steps[done], WITHHELD_SHARE, tally) / 100)
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        done += 1
        if done % STEPS_PER_CHECKPOINT == 0 or done == len(steps):
            print(f"step {done}, {time.process_time():.0f} CPU s: {summary(tally)}", flush=True)
            tally.clear()
            learned = {name: p for name, p in model.named_parameters() if p.requires_grad}
            state = {"settings": settings, "done": done, "model": learned}
            torch.save({**state, "optimiser": optimiser.state_dict()}, partial := args.checkpoint.with_suffix(".part"))
            partial.replace(args.checkpoint)
        if done * args.reports // len(steps) > (done - 1) * args.reports // len(steps):
            model.report(dev)


if __name__ == "__main__":
    main()
