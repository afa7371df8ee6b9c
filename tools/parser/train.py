"""Train the parser: `python -m tools.parser.train`. It needs requirements/parser.txt."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from follows.resources.disk import PACKAGE_DATA, open_resources
from follows.resources.table import FLOAT_BITS, write_table
from follows.resources.vectors import Vectors
from follows.syntax.network import WEIGHTS
from follows.syntax.spelling import entry, spelling_rows
from tools.parser.model import Model
from tools.parser.plain_sentences import Grammar
from tools.parser.treebank import Word, read_treebank

EPOCHS = 50
_ENTRIES, _PLAIN_SENTENCES, _BATCH_WORDS, _RATE = 28_000, 3000, 600, 4e-3


class Names(NamedTuple):
    """What the rows of the word table, and the network's outputs, stand for. Entry 0 is any unknown word."""

    entries: list[str]
    tags: list[str]
    relations: list[str]


def _common(items: Iterable[str], least: int) -> list[str]:
    return [item for item, count in Counter(items).most_common() if count >= least]


def _start(treebank: list[list[Word]], vectors: Vectors) -> tuple[Model, Names]:
    words = [word for sentence in treebank for word in sentence]
    frequent = ["<unknown>", *_common((entry(word.text) for word in words), 4)]
    others = (entry(word) for word in vectors.words if word.isalpha() and word.isascii() and len(word) > 2)
    names = Names(
        list(dict.fromkeys([*frequent, *others]))[:_ENTRIES],
        _common((word.tag for word in words), 10),
        _common((word.relation for word in words), 1),
    )
    rows = 10 * torch.tensor(vectors.unit(vectors.encode(names.entries).rows))
    return Model(rows, len(frequent), len(names.tags), len(names.relations)), names


def _as_typed(sentence: list[Word], random: Random) -> list[Word]:
    """People often leave out capitals and the final stop."""
    lower = random.random() < 0.2
    last = sentence[-1]
    if last.text in ".?!" and last.head >= 0 and random.random() < (0.6 if lower else 0.12):
        sentence = sentence if any(word.head == len(sentence) - 1 for word in sentence) else sentence[:-1]
    return [word._replace(text=word.text.lower()) for word in sentence] if lower else sentence


class Batcher:
    def __init__(self, names: Names) -> None:
        entries, self._tags, self._relations = ({name: n for n, name in enumerate(it)} for it in names)
        self._inputs = cache(lambda text: (entries.get(entry(text), 0), *spelling_rows(text)))

    def __call__(self, sentences: Iterable[list[Word]]) -> list[Tensor]:
        """Sentences of one length, so that none is padded. A word is its inputs, tag, head and relation."""
        by_length = defaultdict(list)
        for sentence in sentences:
            by_length[len(sentence)].append(
                [
                    (
                        *self._inputs(text),
                        self._tags.get(tag, -100),
                        n if head < 0 else head,
                        self._relations[to],
                    )
                    for n, (text, tag, head, to) in enumerate(sentence)
                ]
            )
        return [
            batch
            for length, group in by_length.items()
            for batch in torch.from_numpy(np.array(group)).chunk(-(-length * len(group) // _BATCH_WORDS))
        ]


def _loss(model: Model, batch: Tensor) -> Tensor:
    entries = batch[..., 0]
    # Words are hidden at times, so that the network learns to read unknown ones by their spelling.
    entries = entries * (torch.rand(entries.shape) > torch.where(entries < 300, 0.03, 0.12))
    with torch.autocast("cpu", torch.bfloat16):
        scores = model(entries, batch[..., 1:-3], batch[..., -2])
    losses = [
        cross_entropy(score.float().flatten(0, 1), gold.flatten(), reduction="sum")
        for score, gold in zip(scores, batch[..., -3:].unbind(2), strict=True)
    ]
    return torch.stack(losses).sum() / _BATCH_WORDS


def export(model: Model, names: Names) -> bytes:
    """In the order in which `follows.syntax.network` reads it."""

    def table(values: Tensor, bits: int = FLOAT_BITS) -> bytes:
        return write_table(np.atleast_2d(values.detach().numpy()), bits)

    parts = [table(model.words(torch.arange(len(names.entries))), 4), table(model.spelling.weight, 5)]
    for layer in model.layers:
        for inward, recurrent, bias, other_bias in layer.all_weights:
            parts += [table(inward, 6), table(bias + other_bias), table(recurrent, 6)]
    for linear in (model.tag, model.roles, model.relation):
        parts += [table(linear.weight, 7), table(linear.bias)]
    return zlib.compress(json.dumps(names).encode() + b"\n" + b"".join(parts) + table(4 * model.distance), 9)


def main() -> None:
    torch.manual_seed(0)
    random, resources, treebank = Random(0), open_resources(), read_treebank("train")
    model, names = _start(treebank, resources.vectors)
    grammar, batched = Grammar(names.entries, treebank, resources.lexicon, random), Batcher(names)
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.95), weight_decay=0.03, fused=True)
    for epoch in range(EPOCHS):
        sentences = treebank + [grammar.sentence() for _ in range(_PLAIN_SENTENCES)]
        random.shuffle(sentences)
        batches = batched(_as_typed(sentence, random) for sentence in sentences)
        random.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / EPOCHS
            optimiser.param_groups[0]["lr"] = _RATE * min(1, 0.01 + 100 * done, 0.01 + 1.5 * (1 - done))
            optimiser.zero_grad()
            loss = _loss(model, batch)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            total += loss.item() / len(batches)
        print(f"Epoch {epoch + 1} of {EPOCHS}: loss {total:.3f}", flush=True)
    (PACKAGE_DATA / WEIGHTS).write_bytes(export(model, names))


if __name__ == "__main__":
    main()
