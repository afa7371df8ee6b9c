"""The bounded search for a derivation: rewrite both sentences until edits lead from one to the other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from follows.methods.logic.consequences import CONSEQUENCES
from follows.methods.logic.edits import Edit, Editable, Editor, Inclusion
from follows.methods.logic.equivalences import EQUIVALENCES, Rule, reordered
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import UP

_MOST_FACTS, _MOST_GOALS = 32, 12
_FORWARDS = CONSEQUENCES + EQUIVALENCES
_BACKWARDS = (*EQUIVALENCES, reordered)


@dataclass(eq=False)
class Fact:
    """A sentence and how it was got: as typed, by a rule from other facts, or both by a rule and by proofs."""

    sentence: Editable
    rule: str
    sources: tuple["Fact | Derivation", ...] = ()
    typed: str = ""
    _next: dict[tuple[Rule, ...], list["Fact"]] = field(default_factory=dict)

    def then(self, tree: Phrase, rule: str, *also: "Fact | Derivation") -> "Fact":
        return Fact(Editable(tree.but(relation="root"), self.sentence.know), rule, (*also, self))

    def rewritten(self, rules: tuple[Rule, ...]) -> list["Fact"]:
        if rules not in self._next:
            sentence = self.sentence
            heads = [
                it for it in sentence.words if it.left or it.right or it.role == "amod" or it.role == "appos"
            ]
            self._next[rules] = [
                self.then(*made) for it in heads for rule in rules for made in rule(sentence, it)
            ]
        return self._next[rules]

    @cached_property
    def reach(self) -> frozenset[str | int]:
        """Every lemma and sense that might be derived from this sentence's words."""
        know = self.sentence.know
        phrases = (
            know.wider(lemma, head.pos)
            for terms in self.sentence.terms.values()
            for run, lemma, head in terms
            if len(run) > 1
        )
        return frozenset().union(
            *(know.leads_to(it.lemma, it.pos) for it in self.sentence.words),
            *phrases,
            (it.form for it in self.sentence.words),
        )


class Derivation(NamedTuple):
    fact: Fact
    edits: list[Edit]
    goal: Fact
    """The sentence to be proved, perhaps rewritten into the shape that the edits reach."""


def closure(fact: Fact, rules: tuple[Rule, ...], most: int, useful: Callable[[Fact], bool]) -> Iterator[Fact]:
    """The fact and what the rules make of it, nearest first."""
    queue, seen = [fact], {fact.sentence.lemmas}
    for it in islice(queue, most):
        yield it
        for made in it.rewritten(rules):
            key = (
                made.sentence.lemmas
                if made.sentence.lemmas not in seen
                else tuple(w.form for w in made.sentence.words)
            )
            if key not in seen and useful(made):
                seen |= {key, tuple(w.form for w in made.sentence.words)}
                queue.append(made)


def consequences(fact: Fact, useful: Callable[[Fact], bool]) -> Iterator[Fact]:
    return closure(fact, _FORWARDS, _MOST_FACTS, useful) if useful(fact) else iter(())


def _needs(goal: Editable, know: Knowledge) -> list[frozenset[str | int]]:
    """For each word that no edit could add, the lemmas and senses of which a source must reach one."""
    free = {
        at
        for runs in goal.runs.values()
        for run in runs
        if run.kind in ("alternative", "filler")
        for at in run.stretch
    }
    needs = {
        at: frozenset((it.lemma, it.form, *know.senses(it.lemma, it.pos)))
        for at, it in enumerate(goal.words)
        if it.pos in ("n", "v", "a") and at not in free and goal.direction(it) == UP and not (it.amount or it.date)
        and it.lemma not in ("be", "have", "person", "thing", "entity") and it.form not in know.determiners
    }  # fmt: skip
    for terms in goal.terms.values():
        for run, lemma, head in terms:
            needs |= {at: needs[at] | know.senses(lemma, head.pos) for at in run if at in needs}
    return list(needs.values())


def derive(
    facts: Sequence[Fact], goal: Fact, inclusions: Sequence[Inclusion] = (), introduces: bool = True
) -> Derivation | None:
    stated = {lemma for it in inclusions for lemma in it.wide}
    needs = [it for it in _needs(goal.sentence, goal.sentence.know) if it.isdisjoint(stated)]
    goals: list[Fact] = []
    for start in facts:
        for fact in consequences(start, lambda it: not any(map(it.reach.isdisjoint, needs))):
            goals = goals or list(closure(goal, _BACKWARDS, _MOST_GOALS, bool))
            for shape in goals:
                edits = Editor(fact.sentence, shape.sentence, inclusions, introduces).path()
                if edits is not None:
                    return Derivation(fact, edits, shape)
    return None
