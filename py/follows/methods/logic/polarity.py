"""Marks each word as upward, downward or neither, and as asserted or not.

An operator, such as "no" or "if", has a direction and a stretch of the sentence. A word's direction is the
product of those of the operators over it, so two downward ones cancel.
"""

from collections.abc import Iterator
from functools import cached_property
from math import prod
from typing import Literal, NamedTuple

from follows.methods.logic.knowledge import Knowledge, Quantifier
from follows.methods.logic.phrase import Phrase

UP, DOWN, NEITHER = 1, -1, 0
SIGNS = {"up": UP, "down": DOWN, "neither": NEITHER}
REFERRING = ("name", "the", "those", "this", "these", "own")
EXISTENTIAL = ("one", "another", "some", "several", "at_least")

Effect = Literal["", "negates", "suspends", "refers"]
"""What an operator does besides: "suspends" leaves its words unasserted, and "refers" pins a noun down."""

_BEFORE_THE_NOUN = (
    "case",
    "cc",
    "mark",
    "nsubj",
    "csubj",
    "cop",
    "aux",
    "expl",
    "obl",
    "advcl",
    "advmod",
    "discourse",
)
_BOUNDS = {"": "at_least", "over": "at_least", "least": "at_least", "under": "at_most", "most": "at_most"}


class Operator(NamedTuple):
    trigger: Phrase
    stretch: range
    sign: int
    effect: Effect = ""


class Determiner(NamedTuple):
    quantifier: Quantifier
    stretch: range
    """Its words; empty before a bare noun."""


class Marked:
    """A sentence, with each word's place, head and direction."""

    def __init__(self, root: Phrase, know: Knowledge) -> None:
        self.root, self.know = root, know
        self.words: list[Phrase] = []
        self.place: dict[Phrase, int] = {}
        self.stretch: dict[Phrase, range] = {}
        self.head: dict[Phrase, Phrase] = {}
        self._lay_out(root)

    def _lay_out(self, phrase: Phrase) -> None:
        start = len(self.words)
        for it in (*phrase.left, phrase, *phrase.right):
            if it is phrase:
                self.place[it] = len(self.words)
                self.words.append(it)
            else:
                self.head[it] = phrase
                self._lay_out(it)
        self.stretch[phrase] = range(start, len(self.words))

    def over(self, it: Phrase, apart_from: range = range(0)) -> list[Operator]:
        """The operators over a word, except those that are set off by it or by the words `apart_from`."""
        at = self.place[it]
        return [op for op in self.operators if at in op.stretch and self.place[op.trigger] not in apart_from]

    def direction(self, it: Phrase, apart_from: range = range(0)) -> int:
        operators = self.over(it, apart_from)
        sign = prod(op.sign for op in operators)
        # "The red car" may become "the car", but "did not see the car" says nothing of the red one.
        return NEITHER if sign == DOWN and any(op.effect == "refers" for op in operators) else sign

    def around(self, it: Phrase) -> int:
        """The direction of the place where a whole phrase stands."""
        return self.direction(it, self.stretch[it])

    def asserts(self, it: Phrase) -> bool:
        """Whether the sentence commits itself to this phrase."""
        return not any(
            op.effect in ("negates", "suspends") or op.sign == DOWN for op in self.over(it, self.stretch[it])
        )

    def clause(self, it: Phrase) -> Phrase:
        """The nearest predicate above a word, or the root."""
        while (
            it in self.head
            and not (it.upos == "VERB" and it.role != "amod")
            and not it.auxiliaries
            and not it.subject
        ):
            it = self.head[it]
        return it

    def quantifier(self, noun: Phrase) -> str:
        return self.determiners[noun].quantifier.name if noun in self.determiners else "unknown"

    def refers(self, noun: Phrase) -> bool:
        return self.quantifier(noun) in REFERRING

    def is_plain(self, noun: Phrase) -> bool:
        """Whether it names or introduces something, rather than quantifying."""
        return self.quantifier(noun) in REFERRING + EXISTENTIAL

    def is_scene(self, it: Phrase) -> bool:
        """Whether its clause describes what is going on, as a caption does."""
        return self.clause(it).progressive or self.root.progressive

    def own_words(self, noun: Phrase) -> range:
        """A noun's phrase without its preposition, or without the rest of the clause if it is the predicate."""
        start, end = self.stretch[noun].start, self.stretch[noun].stop
        for it in noun.left:
            if it.role in _BEFORE_THE_NOUN:
                start = self.stretch[it].stop
        clauses = [
            it
            for it in noun.right
            if it.role in ("parataxis", "advcl") or (it.role == "conj" and (it.tense or it.first("det")))
        ]
        return range(start, self.stretch[clauses[0]].start if clauses else end)

    @cached_property
    def determiners(self) -> dict[Phrase, Determiner]:
        return {
            it: self._determiner(it)
            for it in self.words
            if (it.upos in ("NOUN", "PROPN", "PRON") and it.role not in ("compound", "flat", "expl", "fixed"))
            or it.first("det", "nummod")
        }

    def _determiner(self, noun: Phrase) -> Determiner:
        start = self.own_words(noun).start
        found = [it for it in noun.left if self.stretch[it].start >= start]
        first = found[0] if found else noun
        if first is noun or not (
            first.role in ("det", "nummod")
            or first.relation == "nmod:poss"
            or first.form in self.know.determiners
        ):
            late = any(it.role in ("det", "nummod") for it in noun.left)
            name, stretch = "unknown" if late else self._bare(noun), range(start, start)
        else:
            name, stretch = self._named(first, noun), self.stretch[first]
        return Determiner(self.know.quantifiers[name], stretch)

    def _named(self, first: Phrase, noun: Phrase) -> str:
        clause = self.clause(noun)
        if first.relation == "nmod:poss":
            return (
                "own"
                if first.upos != "NOUN" or self._determiner(first).quantifier.name in REFERRING + EXISTENTIAL
                else "unknown"
            )
        if first.amount:
            focused = any(it.lemma in self.know["focus"] for it in first.left + noun.left)
            verb = "be" if clause.first("cop") and noun.role != "nsubj" else clause.lemma
            whole = not first.amount.bound and verb in self.know["totalling"] and noun.role != "nsubj"
            if focused or whole or first.amount.unit or first.amount.high == 0:
                return "exactly"
            return "unknown" if first.left or first.right else _BOUNDS.get(first.amount.bound, "exactly")
        name = "unknown" if first.left or first.right else self.know.determiners.get(first.form, "unknown")
        if first.form == "any" and not self._under_negative(noun):
            return "every" if noun.role == "nsubj" or noun.marker == "than" else "unknown"
        if first.form in ("a", "an") and noun.role == "nsubj" and self._states_a_rule(clause):
            return "generic"
        if name == "the" and noun.upos == "PROPN":
            return "name"
        if noun.tag in ("NNS", "NNPS") and first.form in ("the", "some", "any"):
            return "every" if name == "the" and self._floated(noun) else "those" if name == "the" else "some"
        return name

    def _floated(self, noun: Phrase) -> bool:
        """ "The tenors all sang"."""
        beside = self.head[noun].left + noun.right if noun.role == "nsubj" and noun in self.head else ()
        return any(it.form in ("all", "each") and not it.left + it.right for it in beside)

    def _under_negative(self, noun: Phrase) -> bool:
        know = self.know
        return any(
            it.lemma in know["negation"] | know["conditional"] | know["downward"] | know["focus"]
            or it.form in ("without", "before")
            or it.amount
            or know.determiners.get(it.form) in ("no", "few", "neither", "every")
            for it in self.words[: self.stretch[noun].start + len(noun.leading)]
        )

    def _states_a_rule(self, clause: Phrase) -> bool:
        if clause.progressive or clause.first("expl") or clause.tense in ("past", "", "will"):
            return False
        if clause.first("cop"):
            return not clause.marker
        negated = any(it.lemma in self.know["negation"] for it in clause.left)
        return (
            negated
            or clause.tense != "present"
            or clause.lemma in self.know["stative"]
            or bool(clause.first("aux:pass"))
        )

    def _bare(self, noun: Phrase) -> str:
        know, clause = self.know, self.clause(noun)
        if noun.upos != "NOUN" and (noun.tag != "NNPS" or noun.first("compound", "flat")):
            return "name"
        if noun.role == "conj" and not noun.tense and self.head[noun].upos == "NOUN":
            return self._determiner(self.head[noun]).quantifier.name
        if noun.role == "nsubj":
            if self._floated(noun):
                return "every"
            if (
                clause.upos == "NOUN"
                and clause.tense == "present"
                and not clause.marker
                and noun.plural
                and {it.role for it in clause.left + clause.right} <= {"nsubj", "cop"}
            ):
                return "definition"
            happens = clause.tense == "past" or any(it.lemma == "have" for it in clause.auxiliaries)
            stative = (
                clause.first("cop") or clause.lemma in know["stative"] | know["of_kinds"] | know["downward"]
            )
            negated = any(it.lemma in know["negation"] for it in clause.left)
            event = (
                (clause.progressive or (happens and not stative))
                and not negated
                and know.is_concrete(noun.lemma)
            )
            if not (event or clause.first("expl")):
                return "generic"
        elif noun.role == "obj" and clause.lemma in know["of_kinds"] and not self._under_negative(noun):
            return "generic"
        return "some" if noun.plural else "one"

    @cached_property
    def operators(self) -> list[Operator]:
        found: list[Operator] = []
        for it in self.words:
            if it in self.determiners:
                found += self._of_noun(it)
            if it in self.head:
                found += self._of_modifier(it, self.head[it])
                found += self._of_complement(it, self.head[it])
        return found

    def _predicate(self, clause: Phrase, trigger: Phrase, sign: int, effect: Effect) -> Iterator[Operator]:
        """An operator over a clause, except for its subject and for clauses that stand beside it."""
        yield Operator(trigger, range(self.place[clause], self.place[clause] + 1), sign, effect)
        for it in clause.left + clause.right:
            if (
                trigger is it
                or self.place[trigger] in self.stretch[it]
                or it.role in ("mark", "cc", "parataxis")
            ):
                continue
            if (it.role in ("nsubj", "csubj") and it in clause.left) or (
                it.role == "advcl"
                and it.marker in ("because", "although", "though", "since", "if", "whereas", "as", "so")
            ):
                continue
            joint = next((cc.lemma for cc in it.all("cc")), "") if it.role == "conj" else "or"
            shares_subject = (
                trigger.role not in ("advmod", "aux") and self.place[trigger] < self.place[clause]
            )
            if joint == "or" or not (it.subject or joint == "but" or (it.tense and not shares_subject)):
                yield Operator(trigger, self.stretch[it], sign, effect)

    def _of_noun(self, noun: Phrase) -> Iterator[Operator]:
        know, (quantifier, stretch) = self.know, self.determiners[noun]
        own = range(stretch.stop, self.own_words(noun).stop)
        trigger = self.words[stretch.start] if stretch else noun
        sign, name = SIGNS[quantifier.noun], quantifier.name
        if noun.role == "conj" and not stretch and not noun.tense:
            return
        if name in ("those", "these") or (name == "own" and noun.plural):
            sign = UP if self.is_scene(noun) or noun.role != "nsubj" else NEITHER
        if name in REFERRING:
            yield Operator(trigger, range(own.start, self.place[noun] + 1), UP, "refers")
        if sign != UP:
            yield Operator(trigger, own, sign, "negates" if name in ("no", "neither") else "")
        if quantifier.rest != "up":
            effect: Effect = "negates" if name in ("no", "neither", "few", "not_all") else ""
            outer = noun
            while outer.role in ("conj", "nmod") and outer.marker != "with" and not outer.tense:
                outer = self.head[outer]
            if outer.marker != "with" and outer.role in ("nsubj", "obj", "iobj", "obl"):
                yield from self._predicate(self.head[outer], trigger, SIGNS[quantifier.rest], effect)
        for it in noun.left:
            lemmas = {part.lemma for part in it.words()}
            ranks = it.role in ("amod", "nummod") and (
                any(
                    part.tag in ("JJS", "RBS") or (part.amount and part.amount.unit == "rank")
                    for part in it.words()
                )
                or lemmas & know["ranking"]
            )
            if ranks and self.place[it] >= own.start:
                yield Operator(it, range(self.place[it] + 1, own.stop), NEITHER)
            elif (
                it.role == "amod" and (it.lemma in know["relative"] or it.tag == "JJR") and noun.first("cop")
            ):
                yield Operator(it, range(self.place[noun], self.place[noun] + 1), NEITHER)
            elif it.role in ("amod", "compound") and is_non_intersective(it, know):
                yield Operator(it, range(self.place[it] + 1, self.place[noun] + 1), NEITHER)

    def _of_modifier(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, lemma = self.know, it.lemma
        if lemma in know["negation"] and it.role != "det":
            following = self.words[self.place[it] + 1 :][:1]
            local = head.role == "amod" or (head.role in ("conj", "appos") and not head.tense)
            clause = head if local else self.clause(head)
            sign = NEITHER if following and following[0].lemma in know["focus"] | {"even"} else DOWN
            yield from self._predicate(clause, it, sign, "negates")
            if it.role == "cc":
                yield Operator(it, self.stretch[clause], NEITHER, "negates")
        elif lemma in know["hedge"] and it.upos == "ADV":
            local = head.role in ("amod", "advmod", "nummod", "det")
            yield Operator(it, self.stretch[head if local else self.clause(head)], NEITHER, "suspends")
        elif lemma in know["focus"] and it.role == "advmod" and not (lemma == "just" and head.upos == "VERB"):
            yield Operator(it, self.stretch[self.clause(head)], NEITHER)
        elif lemma in know["habitual"] and it.role == "advmod":
            for adjunct in head.all("obl", "advcl"):
                yield Operator(it, self.stretch[adjunct], NEITHER)
        elif lemma in know["modal"] and it.upos == "AUX":
            yield from self._predicate(head, it, UP, "suspends")
        elif lemma == "without":
            yield Operator(it, range(self.place[it] + 1, self.stretch[head].stop), DOWN, "negates")
        elif lemma in ("than", "except", "instead", "unless", "until", "unlike", "whether") or (
            lemma == "too" and head.upos == "ADJ" and it in head.left
        ):
            yield Operator(it, self.stretch[head], NEITHER, "suspends" if head.tense else "")
            if lemma in ("than", "except") and head in self.head:
                yield from self._predicate(self.clause(self.head[head]), it, NEITHER, "")
        elif lemma == "or" and head in self.head:
            first = self.head[head]
            start = (
                self.stretch[first].start
                if head.subject
                else min(self.place[first], self.own_words(first).start)
            )
            yield Operator(head, range(start, self.stretch[first].stop), UP, "suspends")
        elif it.amount and it.role != "nummod" and it.amount.unit != "rank":
            yield Operator(it, range(self.place[it] + 1, self.stretch[it].stop), NEITHER)
        if it.role in ("obl", "nmod") and (
            it.marker == "accord"
            or it.marker == "according"
            or (it.lemma in know["unreal"] and it.marker in ("in", "on", "under"))
        ):
            yield Operator(it, self.stretch[self.clause(head)], UP, "suspends")

    def _of_complement(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, stretch = self.know, self.stretch[it]
        opener = next((part for part in it.left if part.role == "mark" or part.tag == "WRB"), None)
        if it.role == "advcl" and opener:
            recurring = opener.lemma in ("when", "once") and it.tense != "past"
            if opener.lemma in know["conditional"] or recurring or opener.lemma == "unless":
                yield Operator(opener, stretch, NEITHER if opener.lemma == "unless" else DOWN, "suspends")
                for side in (
                    range(self.stretch[head].start, stretch.start),
                    range(stretch.stop, self.stretch[head].stop),
                ):
                    yield Operator(opener, side, UP, "suspends")
            elif (
                opener.lemma not in know["asserting"]
                or len(it.all("mark")) > 1
                or (it.tense != "past" and opener.lemma in ("after", "as", "while"))
            ):
                known = (
                    opener.lemma in ("to", "while", "as", "after", "by", "without")
                    and head.lemma not in know["downward"]
                )
                yield Operator(opener, stretch, UP if known else NEITHER, "suspends")
        elif it.role == "parataxis" or (it.role == "dep" and it.upos == "VERB"):
            # ", he said" and ", didn't she" qualify what they are joined to.
            yield Operator(it, self.stretch[head], UP, "suspends")
        elif it.role in ("ccomp", "xcomp", "csubj") or (it.relation == "acl" and (it.tense or it.marker)):
            lemma, signature = head.lemma, know.signatures.get(head.lemma, "")
            factive = (
                lemma in know["factive"]
                and it.tense
                and it.marker in ("that", "")
                and head.tense in ("past", "present")
            )
            if not factive and not (signature[:1] == "+" and not it.tense):
                upward = lemma in know["reporting"] | know["attitude"] | know["perceiving"]
                yield Operator(
                    head,
                    stretch,
                    DOWN if lemma in know["downward"] else UP if upward else NEITHER,
                    "suspends",
                )
                # In "he said that A and B", a parser cannot tell whether B was said.
                for later in head.all("conj") if it.tense and it in head.right else ():
                    yield Operator(head, self.stretch[later], UP, "suspends")
        elif it.role == "obj" or it.relation == "nsubj:pass" or (it.role == "nmod" and it.marker == "of"):
            if head.lemma in know["downward"] and it.relation != "nsubj:pass":
                yield Operator(head, stretch, DOWN, "suspends")
            elif head.lemma in know["intensional"]:
                yield Operator(head, stretch, UP, "suspends")


def is_non_intersective(modifier: Phrase, know: Knowledge) -> bool:
    """Also "ex-" and "non-" words, and those such as "sugar-free" that are joined to a listed one."""
    listed = know["non_intersective"]
    return modifier.form in listed or modifier.lemma in listed or modifier.form.partition("-")[0] in listed
