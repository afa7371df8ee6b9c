"""Proves a hypothesis from a text, or that the two cannot both be true."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from follows.methods.logic.chaining import chained, inclusions
from follows.methods.logic.consequences import denials
from follows.methods.logic.discourse import Utterance, resolved
from follows.methods.logic.edits import Inclusion
from follows.methods.logic.grammar import clause
from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import UP, Marked
from follows.methods.logic.search import Derivation, Fact, consequences, derive

_MOST_PRONOUNS = 3


class Clash(NamedTuple):
    """One side gives a sentence that the other side rules out."""

    derivation: Derivation
    denied: Fact
    rule: str


class Side:
    """A text or a hypothesis, with the facts that it asserts."""

    def __init__(self, utterances: Sequence[Utterance], title: str) -> None:
        self.utterances = utterances
        self.typed = [Fact(it.sentence, title, typed=it.typed) for it in utterances]
        self.stated = [
            fact for fact, it in zip(self.typed, utterances, strict=True) if it.force == "statement"
        ]

    @cached_property
    def premises(self) -> list[Fact]:
        facts, before = list(self.stated), []
        for fact in self.typed:
            for _ in range(_MOST_PRONOUNS if fact in self.stated else 0):
                if not (made := next(resolved(fact.sentence, before), None)):
                    break
                fact = fact.then(*made)
                facts.append(fact)
            before.append(fact.sentence)
        return facts

    @cached_property
    def inclusions(self) -> list[Inclusion]:
        return inclusions(self.premises) if len(self.stated) > 1 else []

    @cached_property
    def facts(self) -> list[Fact]:
        return self.premises + (chained(self.premises, self.inclusions) if len(self.stated) > 1 else [])

    def derive(self, goal: Fact, introduces: bool = True) -> Derivation | None:
        return derive(self.facts, goal, self.inclusions, introduces)


def entailment(text: Side, hypothesis: Side) -> list[Derivation] | None:
    """A derivation for each statement of the hypothesis."""
    if not hypothesis.stated or len(hypothesis.stated) < len(hypothesis.typed):
        return None
    derivations = []
    for goal in hypothesis.stated:
        whole = text.derive(goal)
        parts = [whole] if whole else [text.derive(it) for it in _conjuncts(goal)]
        if not parts or not all(parts):
            return None
        derivations += filter(None, parts)
    return derivations


def _conjuncts(goal: Fact) -> list[Fact]:
    """The statements that "and" joins, if proving each proves the whole."""
    sentence, root = goal.sentence, goal.sentence.root
    subject, others = root.subject, root.all("conj")
    joints = {cc.lemma for it in others for cc in it.all("cc")}
    if (
        not subject
        or not others
        or not joints <= {"and", "but"}
        or not joints
        or others != list(root.right[-len(others) :])
    ):
        return []
    if not all(
        it.tense
        and sentence.asserts(it)
        and sentence.around(it) == UP
        and (it.subject or sentence.refers(subject))
        for it in others
    ):
        return []
    trees = [
        root.without(*others),
        *(it.bare() if it.subject else clause(subject, it, sentence.know) for it in others),
    ]
    return [Fact(goal.then(tree, "").sentence, "") for tree in trees]


def contradiction(text: Side, hypothesis: Side) -> Clash | None:
    for source, other in ((text, hypothesis), (hypothesis, text)):
        words = [it for fact in source.stated for it in fact.sentence.words]
        lemmas = {it.lemma for it in words}

        def may_deny(fact: Fact, lemmas: set[str] = lemmas, source: Side = source) -> bool:
            sentence = fact.sentence
            know = sentence.know
            negative = any(op.effect == "negates" for op in sentence.operators) or any(
                "-" in know.signatures.get(it, "") for it in sentence.lemmas
            )
            return negative and any(
                it.pos and (it.lemma in lemmas or it.lemma in ("person", "thing")) for it in sentence.words
            )

        for start in other.facts:
            for fact in consequences(start, may_deny):
                for tree, rule in denials(fact.sentence):
                    if found := source.derive(Fact(fact.then(tree, "").sentence, ""), source is text):
                        return Clash(found, fact, rule)
    words = [it for fact in text.stated for it in fact.sentence.words]
    for fact in hypothesis.stated:
        for tree, rule in _contraries(fact.sentence, words):
            if found := text.derive(Fact(fact.then(tree, "").sentence, "")):
                return Clash(found, fact, rule)
    return None


def _contraries(sentence: Marked, others: Sequence[Phrase]) -> Iterator[tuple[Phrase, str]]:
    """The sentence with one of the other side's words that excludes its own: an opposite, an amount or a date."""
    know, root = sentence.know, sentence.root
    subject = root.subject
    if not subject or any(op.effect in ("negates", "suspends") for op in sentence.over(root)):
        return
    fixed = sentence.refers(subject) or sentence.quantifier(subject) in ("every", "generic", "definition")
    for it in sentence.words:
        noun = sentence.head.get(it, it)
        if sentence.clause(it) is not root or it.role == "conj":
            continue
        for other in others:
            if it.amount and other.amount:
                whole = (
                    root.first("cop")
                    or root.lemma in know["totalling"]
                    or "exactly" in (it.amount.bound, other.amount.bound)
                )
                bounded = other.amount.bound in ("under", "most") or it.amount.bound in ("under", "most")
                clashes = it.amount.excludes(other.amount) and (
                    (fixed and whole and noun is not subject)
                    or (
                        noun is subject
                        and (
                            bounded
                            or "exactly" in (it.amount.bound, other.amount.bound)
                            or bool(root.first("expl"))
                        )
                    )
                )
            elif it.date and other.date:
                clashes = (
                    fixed
                    and it.date.excludes(other.date)
                    and (root.lemma in know["once_only"] or it is root)
                    and it.marker == other.marker
                    and it.marker in ("in", "on", "at", "")
                )
            elif it.upos == other.upos == "ADJ":
                predicated = it is root or (noun is root and bool(root.first("cop")) and not root.marker)
                clashes = (
                    fixed and predicated and it.tag == other.tag and other.lemma in know.opposites(it.lemma)
                )
            else:
                clashes = (
                    it is root
                    and fixed
                    and it.tag == other.tag
                    and {it.lemma, other.lemma} in know.contraries
                    and all(map(sentence.refers, root.all("obj")))
                )
            if clashes:
                changed = other.but(left=it.left, right=it.right, relation=it.relation)
                yield root.swap(it, changed), f"{quoted([other])} rules out {quoted([it])}."
