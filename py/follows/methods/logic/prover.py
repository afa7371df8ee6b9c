"""Proves a hypothesis from a text, or that the two cannot both be true."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from follows.methods.logic.chaining import chained, inclusions
from follows.methods.logic.consequences import denials
from follows.methods.logic.discourse import Utterance, completed, resolved, utterances
from follows.methods.logic.edits import Inclusion
from follows.methods.logic.equivalences import Rewrites
from follows.methods.logic.grammar import clause
from follows.methods.logic.knowledge import Knowledge, Reach
from follows.methods.logic.modifiers import is_collective
from follows.methods.logic.phrase import POS, Phrase, quoted
from follows.methods.logic.polarity import Marked
from follows.methods.logic.quantifiers import UNIVERSAL
from follows.methods.logic.search import Derivation, Fact, consequences, derive
from follows.syntax.tree import Token

_MOST_PRONOUNS = 3


class Clash(NamedTuple):
    """One side gives a sentence that the other side rules out."""

    derivation: Derivation
    denied: Fact
    rule: str


class Side:
    """A text or a hypothesis. Its sentences are read only if its words could lead to a proof."""

    def __init__(self, source: str, title: str, know: Knowledge) -> None:
        self.source, self.title, self.know = source, title, know
        self.tokens = [it for sentence in know.parser.parse(source) for it in sentence.tokens]

    @cached_property
    def reach(self) -> Reach:
        return frozenset().union(*self.know.reaches(self.tokens))

    @cached_property
    def utterances(self) -> list[Utterance]:
        return utterances(self.source, self.know)

    @cached_property
    def typed(self) -> list[Fact]:
        return [Fact(it.sentence, self.title, typed=it.typed) for it in self.utterances]

    @cached_property
    def stated(self) -> list[Fact]:
        return [fact for fact, it in zip(self.typed, self.utterances, strict=True) if it.force == "statement"]

    @cached_property
    def premises(self) -> list[Fact]:
        """The statements, also with their pronouns and short clauses filled in."""
        facts, before, last = list(self.stated), [], None
        for typed in self.typed:
            fact = typed
            if typed in self.stated:
                made = completed(typed.sentence, last.sentence if last else None)
                facts += [typed.then(*it, *filter(None, [last])) for it in made]
                for _ in range(_MOST_PRONOUNS):
                    if filled := resolved(fact.sentence, before):
                        facts.append(fact := fact.then(*filled))
            before.append(fact.sentence)
            last = typed if typed in self.stated else None
        return facts

    @cached_property
    def inclusions(self) -> list[Inclusion]:
        return list(inclusions(self.premises)) if len(self.stated) > 1 else []

    @cached_property
    def facts(self) -> list[Fact]:
        return chained(self.premises, self.inclusions)

    def derive(self, goal: Fact, introduces: bool = True) -> Derivation | None:
        return derive(self.facts, goal, self.inclusions, introduces) if goal.is_within(self.reach) else None


def entailment(text: Side, hypothesis: Side) -> list[Derivation] | None:
    """A derivation for each statement of the hypothesis, or for each of its parts."""
    derivations: list[Derivation] = []
    for goal in hypothesis.typed:
        if goal not in hypothesis.stated or not goal.is_within(text.reach):
            return None
        whole = text.derive(goal)
        parts = [whole] if whole else [text.derive(goal.goal(it)) for it in _conjuncts(goal.sentence)]
        if not parts or not all(parts):
            return None
        derivations += filter(None, parts)
    return derivations or None


def _conjuncts(sentence: Marked) -> list[Phrase]:
    """The statements that "and" joins, if proving each proves the whole."""
    know, root, subject = sentence.know, sentence.root, sentence.root.subject
    others = root.all("conj")
    if not subject or sentence.under(root, "suspends"):
        return []
    if root.joints and root.joints <= {"and", "but"} and others == list(root.right[-len(others) :]):
        apart = all(it.tense and sentence.asserts(it) and (it.subject or sentence.refers(subject)) for it in others)
        rest = (it.bare() if it.subject else clause(subject, it, know) for it in others)
        return [root.without(*others), *rest] if apart else []
    members = [subject.without(*subject.all("conj")), *subject.all("conj")]
    if subject.joints == {"and"} and sentence.affirms(root) and not is_collective(sentence, subject):
        whole = all(it.upos == "PROPN" or it.first("det") for it in members)
        return [clause(it, root, know) for it in members] if (whole and not root.first("cop")) or (root.upos == "ADJ" and whole) or (whole and root.marker) else []
    return []


def contradiction(text: Side, hypothesis: Side) -> Clash | None:
    for source, other in ((text, hypothesis), (hypothesis, text)):
        if not _may_deny(other.tokens, source):
            continue
        for start in other.facts:
            for fact in consequences(start, lambda it: _may_deny(it.sentence.words, source)):  # noqa: B023
                for tree, rule in denials(fact.sentence):
                    if found := source.derive(fact.goal(tree), source is text):
                        return Clash(found, fact, rule)
    for fact in hypothesis.stated:
        # One word is swapped, so the text must reach all the others.
        if sum(map(text.reach.isdisjoint, fact.needs)) <= 1:
            for tree, rule in _contraries(fact.sentence, [it for said in text.facts for it in said.sentence.words]):
                found = text.derive(fact.goal(tree))
                # "Was happy in 1990" does not rule out "was unhappy".
                dropped = [it.run.word for it in found.edits if it.run] if found else []
                if found and (tree.lemma in text.know["once_only"] or all(it.role not in ("obl", "advcl") for it in dropped)):
                    return Clash(found, fact, rule)
    return None


def _may_deny(words: Sequence[Token] | Sequence[Phrase], other: Side) -> bool:
    """Whether the word after a negative one is within the other side's reach."""
    know = other.know
    for at, it in enumerate(words):
        if it.lemma in know["negative"] or it.form.startswith("not ") or "-" in know.signatures.get(it.lemma, "")[:1]:
            after = next((word for word in words[at + 1 :] if word.upos in ("NOUN", "VERB", "ADJ", "PROPN") or word.form == "."), it)
            senses = know.senses(after.lemma, POS.get(after.upos, ""))
            if after.upos not in POS or after.lemma in know["supplied"] or after.lemma in know.signatures or not other.reach.isdisjoint((after.lemma, *senses)):
                return True
    return False


def _contraries(sentence: Marked, others: Sequence[Phrase]) -> Rewrites:
    """The sentence with a word of the text that excludes its own: an opposite, an amount or a date."""
    root, subject = sentence.root, sentence.root.subject
    if not subject or not sentence.affirms(root):
        return
    is_fixed = sentence.refers(subject) or sentence.quantifier(subject) in UNIVERSAL
    for it in sentence.words:
        if sentence.clause(it) is root and it.role != "conj" and (it.amount or (is_fixed and (it.date or it is root or it.pos == "a"))):
            for other in {word.form: word for word in others if word.form != it.form and (word.pos in ("a", "v") or word.amount or word.date) and _excludes(sentence, it, word, is_fixed)}.values():
                changed = other.but(left=it.left, right=it.right, relation=it.relation)
                yield root.swap(it, changed), f"{quoted(other)} rules out {quoted(it)}"


def _excludes(sentence: Marked, it: Phrase, other: Phrase, is_fixed: bool) -> bool:
    know, root, noun = sentence.know, sentence.root, sentence.head.get(it, it)
    things = root.all("obj")
    if it.amount and other.amount:
        bounds = {it.amount.bound, other.amount.bound}
        if noun is root.subject:
            is_total = bool(bounds & {"under", "most", "exactly"} or root.first("expl"))
        else:
            is_total = is_fixed and bool(root.first("cop") or root.lemma in know["totalling"] or "exactly" in bounds)
        return is_total and it.amount.excludes(other.amount)
    if it.date and other.date:
        once = it is root or root.lemma in know["once_only"] or any(thing.part(("first",)) for thing in things)
        points = {it.marker, other.marker} <= {"in", "on", "at", ""} and all(map(sentence.refers, things))
        return once and points and it.date.excludes(other.date)
    if (it.tag != other.tag and {it.tag, other.tag} != {"JJ", "VBN"}) or not is_fixed:
        return False
    if "ADJ" in (it.upos, other.upos):
        predicated = it is root or (noun is root and not root.marker and bool(root.first("cop")))
        return predicated and not know.lexicon.antonyms(it.lemma if it.upos == 'ADJ' else it.form).isdisjoint((other.lemma, other.form))
    return it is root and {it.lemma, other.lemma} in know.contraries and all(map(sentence.refers, things))
