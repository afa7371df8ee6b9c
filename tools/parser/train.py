"""Train the parser: `python -m tools.parser.train`. It needs requirements/parser.txt."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from follows.resources import Resources
from follows.resources.disk import PACKAGE_DATA, open_resources
from follows.resources.table import FLOAT_BITS, write_table
from follows.resources.vectors import Vectors
from follows.syntax.network import WEIGHTS
from follows.syntax.spanning import best_tree
from follows.syntax.spelling import entry, spelling_rows
from tools.parser.model import Model
from tools.parser.plain_sentences import Grammar
from tools.parser.teacher import Context, unparsed_sentences
from tools.parser.treebank import Word, read_treebank

_TEACHERS_EPOCHS, _EPOCHS = 8, 45
_ENTRIES, _PLAIN_SENTENCES, _BATCH_WORDS, _RATE = 28_000, 3000, 600, 3e-3
_TAUGHT_SENTENCES = 15_000
"""How many of those that the teacher parsed join the treebank in each epoch."""


class Names(NamedTuple):
    """What the rows of the word table, and the network's outputs, stand for. Entry 0 is any unknown word."""

    entries: list[str]
    tags: list[str]
    relations: list[str]


def _common(items: Iterable[str], least: int) -> list[str]:
    return [item for item, count in Counter(items).most_common() if count >= least]


def _start(treebank: list[list[Word]], vectors: Vectors, context: int = 0) -> tuple[Model, Names]:
    words = [word for sentence in treebank for word in sentence]
    frequent = ["<unknown>", *_common((entry(word.text) for word in words), 4)]
    others = (entry(word) for word in vectors.words if word.isalpha() and word.isascii() and len(word) > 2)
    names = Names(
        list(dict.fromkeys([*frequent, *others]))[:_ENTRIES],
        _common((word.tag for word in words), 10),
        _common((word.relation for word in words), 1),
    )
    rows = 10 * torch.tensor(vectors.unit(vectors.encode(names.entries).rows))
    return Model(rows, len(frequent), len(names.tags), len(names.relations), context), names


def _as_typed(sentence: list[Word], random: Random) -> list[Word]:
    """People often leave out capitals and the final stop, and make up names."""
    if random.random() < 0.12:
        case = random.choice([str.upper, str.capitalize])
        names = [it.tag == "PROPN NNP" and it.text.isalpha() for it in sentence]
        sentence = [
            it._replace(text=case(it.text[::-1])) if is_name else it
            for it, is_name in zip(sentence, names, strict=True)
        ]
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
        """Sentences of one length. A word is its inputs, context, tag, head and relation."""
        by_length = defaultdict(list)
        for sentence in sentences:
            by_length[len(sentence)].append(
                [
                    (
                        *self._inputs(text),
                        context,
                        self._tags.get(tag, -100),
                        n if head < 0 else head,
                        self._relations[to],
                    )
                    for n, (text, tag, head, to, context) in enumerate(sentence)
                ]
            )
        return [
            batch
            for length, group in by_length.items()
            for batch in torch.from_numpy(np.array(group)).chunk(-(-length * len(group) // _BATCH_WORDS))
        ]


def _loss(model: Model, batch: Tensor, contexts: Tensor) -> Tensor:
    entries = batch[..., 0]
    # Words are hidden at times, so that the network learns to read unknown ones by their spelling.
    entries = entries * (torch.rand(entries.shape) > torch.where(entries < 300, 0.02, 0.1))
    scores = model(entries, batch[..., 1:-4], batch[..., -2], contexts[batch[..., -4]])
    losses = [
        cross_entropy(score.flatten(0, 1), gold.flatten(), reduction="sum")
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


def train(
    model: Model, names: Names, epoch: Callable[[], list[list[Word]]], epochs: int, contexts: Tensor
) -> None:
    """`epoch` gives the sentences for one pass."""
    random, batched = Random(0), Batcher(names)
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.95), weight_decay=0.03, fused=True)
    for number in range(epochs):
        sentences = epoch()
        batches = batched(random.sample(sentences, len(sentences)))
        random.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches):
            done = (number + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = _RATE * min(1, 0.01 + 100 * done, 0.01 + 1.5 * (1 - done))
            optimiser.zero_grad()
            loss = _loss(model, batch, contexts)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            total += loss.item() / len(batches)
        print(f"Epoch {number + 1} of {epochs}: loss {total:.3f}", flush=True)
    model.eval().requires_grad_(False)


def _parsed(model: Model, names: Names, batched: Batcher, words: list[str], context: Tensor) -> list[Word]:
    (batch,) = batched([[Word(it, "", -1, "root") for it in words]])
    inputs = batch[..., 0], batch[..., 1:-4]
    heads = best_tree(model(*inputs, batch[..., -2], context[None])[1][0].log_softmax(1).numpy())
    places = torch.tensor([[at if head < 0 else head for at, head in enumerate(heads)]])
    tags, _, relations = (it[0].argmax(1).tolist() for it in model(*inputs, places, context[None]))
    return [
        Word(text, names.tags[tag], head, names.relations[relation])
        for text, tag, head, relation in zip(words, tags, heads, relations, strict=True)
    ]


def taught(
    treebank: list[list[Word]], vectors: Vectors, context: Callable[[list[str]], Tensor], new: list[list[str]]
) -> Iterator[list[Word]]:
    """The new sentences, as a teacher that has learnt the treebank parses them."""
    contexts, rows = torch.cat([context([it.text for it in words]) for words in treebank]), count()
    numbered = [[it._replace(context=next(rows)) for it in words] for words in treebank]
    teacher, names = _start(treebank, vectors, contexts.shape[1])
    train(teacher, names, lambda: numbered, _TEACHERS_EPOCHS, contexts)
    batched = Batcher(names)
    return (_parsed(teacher, names, batched, words, context(words)) for words in new)


def student(treebank: list[list[Word]], more: list[list[Word]], resources: Resources) -> bytes:
    random = Random(0)
    model, names = _start(treebank, resources.vectors)
    grammar = Grammar(names.entries, treebank, resources.lexicon, random)

    def epoch() -> list[list[Word]]:
        plain = [grammar.sentence() for _ in range(_PLAIN_SENTENCES)]
        return [_as_typed(it, random) for it in treebank + plain + random.sample(more, _TAUGHT_SENTENCES)]

    train(model, names, epoch, _EPOCHS, torch.empty(1, 0))
    return export(model, names)


def main() -> None:
    torch.manual_seed(0)
    resources, treebank = open_resources(), read_treebank("train")
    more = list(taught(treebank, resources.vectors, Context(resources), unparsed_sentences(Random(0))))
    (PACKAGE_DATA / WEIGHTS).write_bytes(student(treebank, more, resources))


if __name__ == "__main__":
    main()
