"""Rules that are written as patterns of words, such as "A IS J-er than B". logic.toml explains them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from follows.methods.logic.grammar import as_role, clause
from follows.methods.logic.phrase import Phrase, word
from follows.methods.logic.polarity import UP, Marked
from follows.methods.logic.reading import reread

Pattern = tuple[str, ...]
Bindings = dict[str, list[Phrase]]

_LETTERS = {"PROPN": "p", "PRON": "r", "NOUN": "n", "ADJ": "j", "ADP": "i", "DET": "d", "VERB": "g"}
_LONGEST = 25


class Words(NamedTuple):
    """A run of a sentence's words, and a letter for the class of each."""

    words: list[Phrase]
    letters: str

    def part(self, start: int, end: int | None = None) -> "Words":
        return Words(self.words[start:end], self.letters[start:end])


def lettered(sentence: Marked) -> Words:
    """A long sentence fits no pattern, and is given no words."""
    words = sentence.words if len(sentence.words) <= _LONGEST else []
    operators = sentence.operators if words else []
    triggers = {op.trigger for op in operators if op.effect in ("negates", "suspends") or op.sign != UP}
    return Words(words, "".join(_letter(it, it in triggers, sentence) for it in words))


def _letter(it: Phrase, operates: bool, sentence: Marked) -> str:
    know = sentence.know
    if it.amount or it.date:
        return "e" if not it.amount or it.amount.unit else "x" if it.amount.bound else "k"
    if it.tag in ("JJR", "RBR"):
        return "c"
    if it.tag in ("VBD", "VBZ", "VBP", "MD") or (it.upos == "VERB" and it.subject and not it.auxiliaries):
        helps = it.upos == "AUX" or (it.role == "root" and it.lemma == "have" and not it.first("obj"))
        return {"be": "b", "do": "m"}.get(it.lemma, "h" if helps else "v")
    if it.form in ("the", "my", "our", "your"):
        return "t"
    ties = it.upos in ("CCONJ", "SCONJ") or it.tag == "PRP$"
    if ties or it.lemma in know["negation"] or (operates and it.pos not in ("n", "a")):
        return "!"
    if it.upos == "DET" and know.determiners.get(it.form) not in ("one", "some"):
        return "!"
    if it.upos == "ADV" and it.first("cop"):
        return "j"
    return "l" if it.upos == "PROPN" and know.is_place(it.lemma) else _LETTERS.get(it.upos, "o")


@cache
def parts(rule: str) -> list[Pattern]:
    return [tuple(it.split()) for it in rule.split(";")]


def may_fit(pattern: Pattern, forms: set[str]) -> bool:
    """Whether its fixed words are there, which is far quicker to tell than whether it matches."""
    return not any(map(forms.isdisjoint, _fixed_words(pattern)))


@cache
def _fixed_words(pattern: Pattern) -> list[list[str]]:
    return [it.split("|") for it in pattern if it.islower() and not it.endswith("|")]


def matches(pattern: Pattern, rest: Words, bound: Bindings, sentence: Marked) -> Iterator[Bindings]:
    if not may_fit(pattern, {it.form for it in rest.words}):
        return
    if not pattern:
        yield from () if rest.words else [bound]
        return
    name, _, ending = pattern[0].partition("-")
    if name.islower():
        choices = name.split("|")
        if rest.words and rest.words[0].form in choices:
            yield from matches(pattern[1:], rest.part(1), bound, sentence)
        if "" in choices:
            yield from matches(pattern[1:], rest, bound, sentence)
        return
    know = sentence.know
    kind = {"er": "c", "base": "g", "any": "v"}.get(ending) or know.data["variables"][name]
    for size in range(len(rest.words) + 1):
        run = rest.words[:size]
        differs = name in bound and _key(bound[name], ending) != _key(run, ending)
        if differs or not re.fullmatch(kind, rest.letters[:size]):
            continue
        if name != "O" or run[0].lemma in know.opposites(bound["J"][0].lemma):
            yield from matches(pattern[1:], rest.part(size), {name: run} | bound, sentence)


def _key(run: Sequence[Phrase], ending: str) -> list[tuple[str, bool]]:
    return [(it.lemma, not ending and it.tag in ("VBD", "VBN")) for it in run]


def filled(pattern: Pattern, bound: Bindings, sentence: Marked) -> Iterator[Phrase]:
    """The pattern as a sentence. Each choice is taken in turn, and so is each opposite of J for a free O."""
    know = sentence.know
    if "O-er" in pattern and "O" not in bound:
        for opposite in know.opposites(bound["J"][0].lemma):
            yield from filled(pattern, bound | {"O": [_plain(opposite)]}, sentence)
        return
    if choices := next((it for it in pattern if "|" in it), None):
        for choice in choices.split("|"):
            yield from filled(tuple(choice if it == choices else it for it in pattern), bound, sentence)
        return
    words: list[Phrase] = []
    for piece in pattern:
        name, _, ending = piece.partition("-")
        if "+" in name:
            total = sum(it.amount.low for part in name.split("+") for it in bound[part] if it.amount)
            words.append(_plain(str(total)))
        elif "/" in name:
            words += _overridden(*(bound[part] for part in name.split("/")))
        elif ending:
            words.append(_plain(know.inflect(bound[name][0].lemma, "JJR" if ending == "er" else "VB")))
        else:
            run = [_plain(name)] if name.islower() else bound[name]
            # "Me" becomes "I" as the subject.
            role = (
                "obj"
                if words and words[-1].upos != "SCONJ" and words[-1].form not in ("before", "after", "if")
                else "nsubj"
            )
            words += [as_role(run[0], role)] if [it.tag for it in run] == ["PRP"] else run
    made = reread(words, know)
    yield clause(made.subject, made, know) if made.subject in made.left[:1] and made.subject else made


def _plain(text: str) -> Phrase:
    return word(text, "X", "FW", "dep")


def _overridden(old: list[Phrase], new: list[Phrase]) -> Iterator[Phrase]:
    """Makes "to Paris by train" of "to Paris by car" and "by train"."""
    prepositions, keeps = {it.form for it in new if it.upos == "ADP"}, True
    for it in old:
        keeps = it.form not in prepositions if it.upos == "ADP" else keeps
        yield from [it] * keeps
    yield from new
