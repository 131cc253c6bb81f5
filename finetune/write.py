"""Quantises a checkpoint, and writes it with the stages of a small model as one weight file."""

import argparse
from pathlib import Path
from typing import Any

import torch

from lessons import Header
from network import EDGE_WIDTH, MENTION_WIDTH, PAIR_WIDTH, Encoder, Scorer
from reader import WINDOW
from train import Model
from weightfile import Fields, Unread, pack, unpack

# With all 127 levels of a byte, English would not fit in 25 MiB.
SUBWORD_LEVELS = 15
# The subwords that a window reads before and after those that it gives vectors for.
CONTEXT = 20, 4


def encoder_section(encoder: Encoder, tokenizer: Any) -> bytes:
    fields, embeddings = Fields(), encoder.embeddings
    ids = tokenizer.get_vocab()
    fields.strings(sorted(ids, key=ids.get))
    fields.ints(tokenizer.unk_token_id, tokenizer.cls_token_id, tokenizer.sep_token_id)
    inner = encoder.layers[0].intermediate.dense.out_features
    fields.ints(encoder.width, encoder.heads, encoder.frozen, inner, len(encoder.layers))
    fields.table(embeddings.word_embeddings.weight, SUBWORD_LEVELS)
    fields.table(embeddings.position_embeddings.weight[: WINDOW + 2] + embeddings.token_type_embeddings.weight[0])
    fields.norm(embeddings.LayerNorm)
    for layer in encoder.layers:
        own = layer.attention.self
        fields.linear(own.query, own.key, own.value)
        fields.linear(layer.attention.output.dense)
        fields.norm(layer.attention.output.LayerNorm)
        fields.linear(layer.intermediate.dense)
        fields.linear(layer.output.dense)
        fields.norm(layer.output.LayerNorm)
    return bytes(fields.data)


def scorer_section(encoder: Encoder, scorer: Scorer, blend: list[float]) -> bytes:
    fields = Fields()
    fields.floats(torch.tensor(blend))
    fields.ints(*CONTEXT, MENTION_WIDTH, PAIR_WIDTH, EDGE_WIDTH)
    fields.facts(encoder.facts.vectors)
    fields.linear(scorer.mention)
    fields.facts(scorer.mention_facts.vectors)
    fields.linear(scorer.parts)
    fields.linear(scorer.product)
    fields.facts(scorer.pair_facts.vectors)
    fields.floats(scorer.link.weight)
    fields.linear(scorer.edge_words)
    fields.facts(scorer.edge_facts.vectors)
    fields.floats(scorer.edge.weight)
    return bytes(fields.data)


def about_section(small: bytes, header: Header, source: str) -> bytes:
    old, new = Unread(small), Fields()
    features, lang, licence, sources = old.strings(), old.blob(), old.blob(), old.strings()
    if lang.decode() != header.lang or any(name.startswith("encoder") for name in features):
        raise SystemExit(f"the base must be a small model of {header.lang}")
    new.strings([*features, f"encoder {header.version}"])
    new.blob(lang)
    new.blob(licence)
    new.strings([*sources, source])
    return bytes(new.data) + old.data


def large_file(small: bytes, model: Model, header: Header, source: str, blend: list[float]) -> bytes:
    sections = unpack(small)
    sections["about"] = about_section(sections["about"], header, source)
    sections["encoder"] = encoder_section(model.encoder, model.reader.tokenizer)
    sections["scorer"] = scorer_section(model.encoder, model.scorer, blend)
    return pack(sections)


def restore(checkpoint: Path) -> tuple[Model, Header, str]:
    saved = torch.load(checkpoint)
    settings, header = saved["settings"], Header(**saved["settings"]["header"])
    model = Model(settings["encoder"], settings["layers"], settings["frozen"], header, sorted(settings["passes"]))
    model.load_state_dict(saved["model"], strict=False)
    return model.eval(), header, settings["encoder"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("small", type=Path, help="the small model's weight file")
    parser.add_argument("output", type=Path)
    parser.add_argument(
        "--blend",
        type=float,
        nargs=4,
        default=[0.15, 0.85, 1.0, 0.5],
        metavar=("FEATURES", "ADVICE", "PRONOUNS", "OTHERS"),
        help="the weights of LIMERIC's features and of the network, and the log-odds added to the network's links",
    )
    args = parser.parse_args()
    args.output.write_bytes(large_file(args.small.read_bytes(), *restore(args.checkpoint), args.blend))


if __name__ == "__main__":
    main()
