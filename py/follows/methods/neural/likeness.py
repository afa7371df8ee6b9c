"""How a hypothesis stands to the nearest sentence of its text, so that no other sentence sways the answer."""

from typing import NamedTuple

from follows.resources import Resources
from follows.resources.lexicon.stop_words import STOP_WORDS
from follows.results import Pair
from follows.syntax.parser import Parser
from follows.syntax.tree import Sentence

_SPARE_WORDS = 4


class Likeness(NamedTuple):
    one_word_apart: bool
    """Such a change is meant, as with another colour, country or room."""
    near_copy: bool
    scene: bool
    """One of the two tells of "a man" or "two dogs", so they need not be about the same ones."""


def likeness(pair: Pair, resources: Resources) -> Likeness:
    text, hypothesis = resources.shared(Parser).parse_all([pair.text, pair.hypothesis])
    ours = set().union(*map(_content, hypothesis))
    nearest = min(text, key=lambda it: (len(ours - _content(it)), len(it.tokens)))
    new, spare = len(ours - _content(nearest)), len(_content(nearest) - ours)
    scene = any(map(_has_indefinite_subject, (nearest, *hypothesis)))
    return Likeness(new <= 1 and spare <= 1, new <= 1 and spare <= _SPARE_WORDS, scene)


def _content(sentence: Sentence) -> set[str]:
    return {it.lemma for it in sentence.tokens if it.upos != "PUNCT" and it.form not in STOP_WORDS}


def _has_indefinite_subject(sentence: Sentence) -> bool:
    root = sentence.root
    subject = next(iter(sentence.children(root, "nsubj")), root)
    if determiners := sentence.children(subject, "det", "nmod:poss"):
        return determiners[0].form in ("a", "an", "some")
    # "Dogs are running" tells of some dogs, and "Dogs run" of all.
    counted = sentence.children(subject, "nummod")
    return subject.form.startswith("some") or (subject.upos == "NOUN" and bool(counted or root.tag == "VBG"))
