"""The bounded search for a derivation: rewrite both sentences until edits lead from one to the other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from follows.methods.logic.consequences import CONSEQUENCES
from follows.methods.logic.edits import Edit, Editable, Editor, Inclusion
from follows.methods.logic.equivalences import EQUIVALENCES, commuted, reordered
from follows.methods.logic.knowledge import Reach
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import DOWN

# How many words, in all its shapes together, a sentence of the text and a goal may be rewritten to.
_FACT_WORDS, _GOAL_WORDS = 360, 130
_SHORT = 16
"""A longer sentence also has more ways to be rewritten, so each of its words counts for more."""
_FORWARDS, _BACKWARDS = CONSEQUENCES + EQUIVALENCES, (*EQUIVALENCES, reordered, commuted)


@dataclass(eq=False)
class Fact:
    """A sentence and how it was got: as typed, or by a rule from other facts and proofs."""

    sentence: Editable
    rule: str = ""
    sources: tuple["Fact | Derivation", ...] = ()
    typed: str = ""
    _next: dict[tuple[Phrase, bool], list[tuple[Phrase, str]]] = field(default_factory=dict)

    def then(self, tree: Phrase, rule: str, *also: "Fact | Derivation") -> "Fact":
        return Fact(Editable(tree.but(relation="root"), self.sentence.know), rule, (*also, self))

    def goal(self, tree: Phrase) -> "Fact":
        return Fact(self.then(tree, "").sentence)

    def rewritten(self, is_goal: bool, wanted: Reach | None) -> Iterator[tuple[Phrase, str]]:
        """What the rules make of its phrases; if some words are wanted, only of those that hold one."""
        sentence, rules = self.sentence, _BACKWARDS if is_goal else _FORWARDS
        holds = [wanted is None or not wanted.isdisjoint(it) for it in self.reaches]
        for it, stretch in sentence.stretch.items():
            if (it.parts or it.role in ("amod", "appos")) and any(holds[stretch.start : stretch.stop]):
                if (it, is_goal) not in self._next:
                    self._next[it, is_goal] = [made for rule in rules for made in rule(sentence, it)]
                yield from self._next[it, is_goal]

    @cached_property
    def reaches(self) -> list[Reach]:
        return self.sentence.know.reaches(self.sentence.words)

    @cached_property
    def reach(self) -> Reach:
        return frozenset().union(*self.reaches)

    @cached_property
    def shapes(self) -> list["Fact"]:
        """As a goal: the sentences that say the same."""
        return list(_closure(self, True, bool, None))

    @cached_property
    def needs(self) -> list[Reach]:
        """As a goal: for each word that no edit could add, what a source must reach one of."""
        sentence, know = self.sentence, self.sentence.know
        needs: dict[int, Reach] = {
            at: frozenset((it.lemma, it.form, *know.senses(it.lemma, it.pos)))
            for at, it in enumerate(sentence.words)
            if is_content(it) and it.lemma not in know["supplied"] and it.form not in know.determiners
            if all(op.sign != DOWN and op.trigger.lemma != "or" for op in sentence.over(it))
        }
        for at, it in enumerate(sentence.words[1:], 1):
            if it.pos == "n" and sentence.words[at - 1].role in ("amod", "compound"):
                senses = know.senses(f"{sentence.words[at - 1].form} {it.lemma}", "n")
                needs |= {place: needs[place] | senses for place in (at - 1, at) if place in needs}
        return list(needs.values())

    def is_within(self, reach: Reach) -> bool:
        return not any(map(reach.isdisjoint, self.needs))

    def is_in_order(self, fact: "Fact") -> bool:
        """Whether the fact has what is needed, from left to right."""
        needs = self.needs[::-1]
        for reach in fact.reaches:
            while needs and not reach.isdisjoint(needs[-1]):
                needs.pop()
        return not needs


class Derivation(NamedTuple):
    fact: Fact
    edits: list[Edit]
    goal: Fact
    """The sentence to be proved, perhaps rewritten into the shape that the edits reach."""


def is_content(it: Phrase) -> bool:
    return it.pos in ("n", "v", "a") and not (it.amount or it.date)


def _closure(
    fact: Fact, is_goal: bool, useful: Callable[[Fact], bool], wanted: Reach | None
) -> Iterator[Fact]:
    """The fact and what the rules make of it, nearest first, while the words last."""
    seen, words = {tuple(it.form for it in fact.sentence.words)}, _GOAL_WORDS if is_goal else _FACT_WORDS

    def successors(it: Fact) -> Iterator[Fact]:
        for tree, rule in it.rewritten(is_goal, wanted):
            if (forms := tuple(word.form for word in tree.words())) not in seen:
                seen.add(forms)
                yield from filter(useful, [it.then(tree, rule)])

    # These are generators, so what will never be reached is never made.
    queue = [iter([fact])]
    for it in chain.from_iterable(queue):
        yield it
        size = len(it.sentence.words)
        words -= max(size, size * size // _SHORT)
        if words < 0:
            return
        queue.append(successors(it))


def consequences(fact: Fact, useful: Callable[[Fact], bool], wanted: Reach | None = None) -> Iterator[Fact]:
    return _closure(fact, False, useful, wanted) if useful(fact) else iter(())


def derive(
    facts: Sequence[Fact], goal: Fact, known: Sequence[Inclusion] = (), introduces: bool = True
) -> Derivation | None:
    stated = frozenset(lemma for it in known for lemma in it.wide)
    wanted = frozenset(it.lemma for it in goal.sentence.words if it.pos).union(*goal.needs)
    for start in facts:
        for fact in consequences(
            start, lambda it: goal.is_within(it.reach | stated), None if known else wanted
        ):
            for shape in goal.shapes:
                fits = known or shape.is_in_order(fact)
                if fits and (edits := Editor(fact.sentence, shape.sentence, known, introduces).path()):
                    return Derivation(fact, edits, shape)
    return None
