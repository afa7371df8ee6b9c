"""Proves a hypothesis from a text, or that the two cannot both be true."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from follows.methods.logic.chaining import as_predicate, chained, inclusions, kind_of
from follows.methods.logic.consequences import denials
from follows.methods.logic.discourse import Utterance, completed, resolved, utterances
from follows.methods.logic.edits import Inclusion
from follows.methods.logic.equivalences import Rewrites
from follows.methods.logic.grammar import clause, with_be
from follows.methods.logic.knowledge import Knowledge, Reach
from follows.methods.logic.modifiers import is_collective
from follows.methods.logic.phrase import POS, Phrase, quoted
from follows.methods.logic.polarity import Marked
from follows.methods.logic.quantifiers import UNIVERSAL
from follows.methods.logic.search import Derivation, Fact, consequences, derive
from follows.syntax.tree import Token

_MOST_PRONOUNS, _MOST_DENIALS = 3, 4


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
        facts, last = list(self.stated), None
        before: list[Marked] = []
        for typed, said in zip(self.typed, self.utterances, strict=True):
            fact = typed
            if typed in self.stated:
                made = completed(typed.sentence, last.sentence if last else None)
                facts += [typed.then(*it, *filter(None, [last])) for it in made]
                for _ in range(_MOST_PRONOUNS):
                    if filled := resolved(fact.sentence, before[-2:]):
                        facts.append(fact := fact.then(*filled))
            before.append(fact.sentence)
            last = typed if said.force in ("statement", "question") else None
        return facts

    @cached_property
    def inclusions(self) -> list[Inclusion]:
        return list(inclusions(self.premises)) if len(self.stated) > 1 else []

    @cached_property
    def facts(self) -> list[Fact]:
        return chained(self.premises, self.inclusions)

    @cached_property
    def words(self) -> list[Phrase]:
        """Those of all its facts, each once."""
        words = (it for fact in self.facts for it in fact.sentence.words)
        return list({(it.form, it.tag, it.marker if it.date else ""): it for it in words}.values())

    def derive(self, goal: Fact, introduces: bool = True) -> Derivation | None:
        return derive(self.facts, goal, self.inclusions, introduces) if goal.is_within(self.reach) else None

    def readings(self, goal: Fact) -> Iterator[Fact]:
        """A sentence of the hypothesis as it stands, and with a pronoun filled in from this side."""
        yield goal
        has_pronoun = any(it.tag.startswith("PRP") for it in goal.sentence.words)
        if has_pronoun and (filled := resolved(goal.sentence, [it.sentence for it in self.stated])):
            yield goal.then(*filled)


def entailment(text: Side, hypothesis: Side) -> list[Derivation] | None:
    """A derivation for each statement of the hypothesis, or for each of its parts."""
    derivations: list[Derivation] = []
    for goal in hypothesis.typed:
        if goal not in hypothesis.stated:
            return None
        if found := _included(text, goal):
            derivations.append(found)
            continue
        if not goal.is_within(text.reach):
            return None
        whole = next(filter(None, map(text.derive, text.readings(goal))), None)
        parts = [whole] if whole else [text.derive(goal.goal(it)) for it in _conjuncts(goal.sentence)]
        if not parts or not all(parts):
            return None
        derivations += filter(None, parts)
    return derivations or None


def _included(text: Side, goal: Fact) -> Derivation | None:
    """If every cat is an animal, then every black cat, being a black cat, is a black animal."""
    sentence, subject = goal.sentence, goal.sentence.root.subject
    if not subject or sentence.quantifier(subject) != "every" or sentence.root.pos != "n":
        return None
    if any(text.know.falls_under(it.lemma, "relative") for it in subject.all("amod")):
        return None
    same = with_be(subject, as_predicate(kind_of(sentence, subject).copy(), subject), text.know, "present")
    for premise in text.premises:
        start = Fact(goal.goal(same).sentence, "This goes without saying.", (premise,))
        # The text must name both kinds, or this would follow from any.
        kinds = inclusions([premise])
        known = [it for it in kinds if subject.lemma in it.narrow and sentence.root.lemma in it.wide]
        if found := known and derive([start], goal, known):
            return found
    return None


def _conjuncts(sentence: Marked) -> list[Phrase]:
    """The statements that "and" joins, if proving each proves the whole."""
    know, root, subject = sentence.know, sentence.root, sentence.root.subject
    others = root.all("conj")
    if not subject or sentence.under(root, "suspends"):
        return []
    if root.joints and root.joints <= {"and", "but"} and others == list(root.right[-len(others) :]):
        apart = all(
            it.tense and sentence.asserts(it) and (it.subject or sentence.refers(subject)) for it in others
        )
        rest = (it.bare() if it.subject else clause(subject, it, know) for it in others)
        return [root.without(*others), *rest] if apart else []
    members = [subject.without(*subject.all("conj")), *subject.all("conj")]
    if subject.joints == {"and"} and sentence.affirms(root) and not is_collective(sentence, subject):
        whole = all(it.upos == "PROPN" or it.first("det") for it in members)
        return (
            [clause(it, root, know) for it in members]
            if (whole and not root.first("cop")) or (root.upos == "ADJ" and whole) or (whole and root.marker)
            else []
        )
    return []


def contradiction(text: Side, hypothesis: Side) -> Clash | None:
    for source, other in ((text, hypothesis), (hypothesis, text)):
        for start in other.facts if _may_deny(other.tokens, source) else ():
            for goal, fact, rule in islice(_ruled_out(start, source), _MOST_DENIALS):
                if found := source.derive(goal, source is text):
                    return Clash(found, fact, rule)
    # One word is swapped, so the text must reach all the others.
    near = (it for it in hypothesis.stated if sum(map(text.reach.isdisjoint, it.needs)) <= 1)
    for fact in (reading for it in near for reading in text.readings(it)):
        for tree, rule in _contraries(fact.sentence, text):
            if found := text.derive(fact.goal(tree)):
                # "Was happy in 1990" does not rule out "was unhappy".
                limited = any(it.run and it.run.word.role in ("obl", "advcl") for it in found.edits)
                if not limited or tree.lemma in text.know["once_only"]:
                    return Clash(found, fact, rule)
    return None


def _ruled_out(start: Fact, source: Side) -> Iterator[tuple[Fact, Fact, str]]:
    """The sentences that the source might give, each with the consequence that denies it, and how."""
    for fact in consequences(start, lambda it: _may_deny(it.sentence.words, source)):
        for tree, rule in denials(fact.sentence):
            if (goal := fact.goal(tree)).is_within(source.reach):
                yield goal, fact, rule


def _may_deny(words: Sequence[Token | Phrase], other: Side) -> bool:
    """Whether the word after a negative one is within the other side's reach."""
    know = other.know
    for at, it in enumerate(words):
        is_negative = it.lemma in know["negative"] or it.form.startswith("not ")
        if is_negative or know.signatures.get(it.lemma, "").startswith("-"):
            rest = (word for word in words[at + 1 :] if word.upos in POS or word.form == ".")
            after = next((word for word in rest if word.upos != "ADV"), None)
            if not after or after.form == "." or after.lemma in know["supplied"].union(know.signatures):
                return True
            if not other.reach.isdisjoint((after.lemma, *know.senses(after.lemma, POS[after.upos]))):
                return True
    return False


def _contraries(sentence: Marked, text: Side) -> Rewrites:
    """The sentence with a word of the text that excludes its own: an opposite, an amount or a date."""
    root, subject = sentence.root, sentence.root.subject
    if not subject or not sentence.affirms(root):
        return
    is_fixed = sentence.refers(subject) or sentence.quantifier(subject) in UNIVERSAL
    for it in (it for it in sentence.words if sentence.clause(it) is root and it.role != "conj"):
        for other in text.words if (is_fixed or it.amount) and _may_clash(it, it is root, text) else ():
            if _excludes(sentence, it, other, is_fixed):
                changed = other.but(left=it.left, right=it.right, relation=it.relation)
                yield root.swap(it, changed), f"{quoted(other)} rules out {quoted(it)}"


def _may_clash(it: Phrase, is_root: bool, text: Side) -> bool:
    """Told from the text's words alone, which spares working out its facts."""
    if it.amount or it.date:
        return any(one.amount or one.date for one in text.tokens)
    pairs = (pair for pair in text.know.contraries if is_root and it.lemma in pair)
    opposites = {word for pair in pairs for word in pair - {it.lemma}}
    opposites |= text.know.lexicon.antonyms(it.lemma) if it.pos == "a" else set()
    return not text.reach.isdisjoint(opposites | {it.form} if it.tag == "VBN" else opposites)


def _excludes(sentence: Marked, it: Phrase, other: Phrase, is_fixed: bool) -> bool:
    know, root, noun = sentence.know, sentence.root, sentence.head.get(it, it)
    things = root.all("obj")
    if it.amount and other.amount:
        bounds = {it.amount.bound, other.amount.bound}
        if noun is root.subject:
            is_all = bounds & {"under", "most", "exactly"} or root.first("expl")
            return bool(is_all) and it.amount.excludes(other.amount)
        is_total = root.first("cop") or root.lemma in know["totalling"] or "exactly" in bounds
        return is_fixed and bool(is_total) and it.amount.excludes(other.amount)
    if it.date and other.date:
        once = it is root or root.lemma in know["once_only"] or any(one.part(("first",)) for one in things)
        once |= root.lemma in know["creating"] and bool(things or root.first("nsubj:pass"))
        points = {it.marker, other.marker} <= {"in", "on", "at", ""} and all(map(sentence.refers, things))
        return once and points and it.date.excludes(other.date)
    if (it.tag != other.tag and {it.tag, other.tag} != {"JJ", "VBN"}) or not is_fixed:
        return False
    if "ADJ" in (it.upos, other.upos):
        predicated = it is root or (noun is root and not root.marker and bool(root.first("cop")))
        opposites = know.lexicon.antonyms(it.lemma if it.upos == "ADJ" else it.form)
        return predicated and not opposites.isdisjoint((other.lemma, other.form))
    return it is root and {it.lemma, other.lemma} in know.contraries and all(map(sentence.refers, things))
