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
    other_subject: bool
    """The hypothesis tells what someone else did, and not who is the one that did it."""


def likeness(pair: Pair, resources: Resources) -> Likeness:
    text, hypothesis = resources.shared(Parser).parse_all([pair.text, pair.hypothesis])
    ours = set().union(*map(_content, hypothesis))
    nearest = min(text, key=lambda it: (len(ours - _content(it)), len(it.tokens)))
    new, spare = len(ours - _content(nearest)), len(_content(nearest) - ours)
    scene = any(map(_has_indefinite_subject, (nearest, *hypothesis)))
    near_copy = new <= 1 and spare <= _SPARE_WORDS
    other_subject = any(_has_other_subject(it, _content(nearest), near_copy) for it in hypothesis)
    return Likeness(new <= 1 and spare <= 1, near_copy, scene, other_subject)


def _has_other_subject(sentence: Sentence, known: set[str], near_copy: bool) -> bool:
    """Another name in a copied sentence, or anyone else in a scene: a brown puppy and not a white one."""
    root = sentence.root
    for subject in sentence.children(root, "nsubj") if root.upos == "VERB" else ():
        words = [subject, *sentence.children(subject, "amod")]
        if root.tag == "VBG" or (near_copy and subject.upos == "PROPN"):
            return any(it.lemma not in known and it.form not in STOP_WORDS for it in words)
    return False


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
