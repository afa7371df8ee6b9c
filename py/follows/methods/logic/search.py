"""The bounded search for a derivation: rewrite both sentences until edits lead from one to the other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from follows.methods.logic.consequences import CONSEQUENCES
from follows.methods.logic.edits import Edit, Editable, Editor, Inclusion
from follows.methods.logic.equivalences import EQUIVALENCES, Rule, reordered
from follows.methods.logic.knowledge import Reach
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import DOWN

# How many words, in all its shapes together, a sentence of the text and a goal may be rewritten to.
_FACT_WORDS, _GOAL_WORDS = 360, 130
_FORWARDS, _BACKWARDS = CONSEQUENCES + EQUIVALENCES, (*EQUIVALENCES, reordered)


@dataclass(eq=False)
class Fact:
    """A sentence and how it was got: as typed, or by a rule from other facts and proofs."""

    sentence: Editable
    rule: str = ""
    sources: tuple["Fact | Derivation", ...] = ()
    typed: str = ""
    _next: dict[tuple[Rule, ...], list[tuple[Phrase, str]]] = field(default_factory=dict)

    def then(self, tree: Phrase, rule: str, *also: "Fact | Derivation") -> "Fact":
        return Fact(Editable(tree.but(relation="root"), self.sentence.know), rule, (*also, self))

    def goal(self, tree: Phrase) -> "Fact":
        return Fact(self.then(tree, "").sentence)

    def rewritten(self, rules: tuple[Rule, ...]) -> list[tuple[Phrase, str]]:
        if rules not in self._next:
            heads = [it for it in self.sentence.words if it.parts or it.role in ("amod", "appos")]
            self._next[rules] = [made for it in heads for rule in rules for made in rule(self.sentence, it)]
        return self._next[rules]

    @cached_property
    def reach(self) -> Reach:
        return self.sentence.know.reach(self.sentence.words)

    @cached_property
    def shapes(self) -> list["Fact"]:
        """As a goal: the sentences that say the same."""
        return list(_closure(self, _BACKWARDS, _GOAL_WORDS, bool))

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


class Derivation(NamedTuple):
    fact: Fact
    edits: list[Edit]
    goal: Fact
    """The sentence to be proved, perhaps rewritten into the shape that the edits reach."""


def is_content(it: Phrase) -> bool:
    return it.pos in ("n", "v", "a") and not (it.amount or it.date)


def _closure(fact: Fact, rules: tuple[Rule, ...], words: int, useful: Callable[[Fact], bool]) -> Iterator[Fact]:
    """The fact and what the rules make of it, nearest first, while the words last."""
    queue, seen = [fact], {tuple(it.form for it in fact.sentence.words)}
    for it in queue:
        yield it
        words -= len(it.sentence.words)
        if words < 0:
            return
        # What is queued but will never be reached need not be made.
        for tree, rule in it.rewritten(rules) if len(queue) - queue.index(it) < words // 8 else ():
            if (forms := tuple(word.form for word in tree.words())) not in seen:
                seen.add(forms)
                queue += filter(useful, [it.then(tree, rule)])


def consequences(fact: Fact, useful: Callable[[Fact], bool]) -> Iterator[Fact]:
    return _closure(fact, _FORWARDS, _FACT_WORDS, useful) if useful(fact) else iter(())


def derive(facts: Sequence[Fact], goal: Fact, known: Sequence[Inclusion] = (), introduces: bool = True) -> Derivation | None:
    stated = frozenset(lemma for it in known for lemma in it.wide)
    for start in facts:
        for fact in consequences(start, lambda it: goal.is_within(it.reach | stated if stated else it.reach)):
            for shape in goal.shapes:
                if edits := Editor(fact.sentence, shape.sentence, known, introduces).path():
                    return Derivation(fact, edits, shape)
    return None
