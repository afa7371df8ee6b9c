"""Marks each word as upward, downward or neither, and as asserted or not.

An operator, such as "no" or "if", has a direction and a stretch of the sentence. A word's direction is the
product of those of the operators over it, so two downward ones cancel.
"""

from collections.abc import Iterator
from functools import cached_property
from math import prod
from typing import Literal, NamedTuple

from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.quantifiers import REFERRING, Quantified

UP, DOWN, NEITHER = 1, -1, 0
SIGNS = {"up": UP, "down": DOWN, "neither": NEITHER}
NOWHERE = range(0)

Effect = Literal["", "negates", "suspends", "refers"]
"""What an operator does besides: "suspends" leaves its words unasserted, and "refers" pins a noun down."""


class Operator(NamedTuple):
    trigger: Phrase
    stretch: range
    sign: int
    effect: Effect = ""


class Marked(Quantified):
    def over(self, it: Phrase, apart_from: range = NOWHERE) -> list[Operator]:
        """The operators over a word, except those that are set off by the words `apart_from`."""
        at = self.place[it]
        return [op for op in self.operators if at in op.stretch and self.place[op.trigger] not in apart_from]

    def under(self, it: Phrase, *effects: Effect) -> list[Phrase]:
        """The words that have one of these effects on a word."""
        return list(dict.fromkeys(op.trigger for op in self.over(it) if op.effect in effects))

    def sign(self, it: Phrase, apart_from: range = NOWHERE) -> int:
        return prod(op.sign for op in self.over(it, apart_from))

    def direction(self, it: Phrase, apart_from: range = NOWHERE) -> int:
        # "The red car" may become "the car", but "did not see the car" says nothing of the red one.
        sign = self.sign(it, apart_from)
        pinned = sign == DOWN and any(op.effect == "refers" for op in self.over(it, apart_from))
        return NEITHER if pinned else sign

    def around(self, it: Phrase) -> int:
        """The direction of the place where a whole phrase stands."""
        return self.direction(it, self.stretch[it])

    def asserts(self, it: Phrase) -> bool:
        """Whether the sentence commits itself to this phrase. Its own "if" or "or" counts against it."""
        for op in self.over(it):
            is_outside = self.place[op.trigger] not in self.stretch[it]
            is_tie = op.trigger.role in ("mark", "cc", "case") or op.trigger.tag == "WRB"
            unsettles = op.effect in ("negates", "suspends")
            if (unsettles and is_tie) or (is_outside and (unsettles or op.sign != UP)):
                return False
        return True

    def affirms(self, it: Phrase) -> bool:
        """Whether nothing negates this word or leaves it open."""
        return not self.under(it, "negates", "suspends")

    @cached_property
    def operators(self) -> list[Operator]:
        found: list[Operator] = []
        for it in self.words:
            if it in self.determiners:
                found += self._of_noun(it)
            if head := self.head.get(it):
                found += self._of_word(it, head)
                found += self._of_dependent(it, head) if it.pos or it.parts else ()
        return found

    def _predicate(self, clause: Phrase, trigger: Phrase, sign: int, effect: Effect) -> Iterator[Operator]:
        """An operator over a clause, except for its subject and for clauses that stand beside it."""
        yield Operator(trigger, range(self.place[clause], self.place[clause] + 1), sign, effect)
        is_subject = trigger.role not in ("advmod", "aux") and self.place[trigger] < self.place[clause]
        for it in clause.parts:
            if self.place[trigger] in self.stretch[it] or it.role in ("mark", "cc", "parataxis"):
                continue
            if it.role == "conj" and not it.part(("or", "nor")):
                beside = bool(it.subject or it.part(("but",)) or (it.tense and not is_subject))
            elif it.role == "advcl":
                beside = it.marker in self.know["beside"]
            else:
                beside = it is clause.subject and it in clause.left
            if not beside:
                yield Operator(trigger, self.stretch[it], sign, effect)

    def _of_noun(self, noun: Phrase) -> Iterator[Operator]:
        know, (quantifier, stretch), at = self.know, self.determiners[noun], self.place[noun]
        if noun.role == "conj" and not stretch and not noun.tense:
            return
        own = range(stretch.stop, self.own_words(noun).stop)
        trigger = self.words[stretch.start] if stretch else noun
        sign, name = SIGNS[quantifier.noun], quantifier.name
        if name in REFERRING:
            yield Operator(trigger, range(own.start, at + 1), UP, "refers")
            # "The old men left" speaks of them all.
            is_all = name != "name" and noun.plural and noun.role == "nsubj" and not self.is_scene(noun)
            # Nor does "the maximum dose is 5 mg" give the dose.
            clause = self.clause(noun)
            totals = clause.lemma in know["totalling"] and any(it.amount for it in clause.right)
            measured = totals or clause.amount
            is_measured = name == "the" and noun.role == "nsubj" and measured
            sign = NEITHER if is_all or is_measured else UP
        if sign != UP:
            yield Operator(trigger, own, sign, "negates" if name in ("no", "neither") else "")
        outer = noun
        while quantifier.rest != "up" and outer.role in ("conj", "nmod") and not outer.tense:
            outer = self.head[outer] if outer.marker != "with" else self.root
        takes_part = outer.marker != "with" and outer.role in ("nsubj", "obj", "iobj", "obl")
        if quantifier.rest != "up" and takes_part:
            effect: Effect = "negates" if name in ("no", "neither", "few", "not_all") else ""
            yield from self._predicate(self.head[outer], trigger, SIGNS[quantifier.rest], effect)
        for it in noun.all("amod", "nummod", "compound"):
            if any(ranks(word, know) for word in it.words()) and it.role != "compound":
                yield Operator(it, range(self.place[it] + 1, own.stop), NEITHER)
            elif (it.lemma in know["relative"] or it.tag == "JJR") and noun.first("cop"):
                yield Operator(it, range(at, at + 1), NEITHER)
            elif is_non_intersective(it, noun, know):
                yield Operator(it, range(self.place[it] + 1, at + 1), NEITHER)

    def _of_word(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, lemma, after = self.know, it.lemma, self.place[it] + 1
        if lemma in know["negation"] and it.role != "det":
            is_local = head.role == "amod" or (head.role in ("conj", "appos") and not head.tense)
            clause = head if is_local else self.clause(head)
            focused = not know["focus"].isdisjoint(self.lemmas[after : after + 1])
            yield from self._predicate(clause, it, NEITHER if focused else DOWN, "negates")
            # Before the subject, as in "not two dogs barked", it reaches over that too.
            leads = clause.subject and after <= self.place[clause.subject] < self.place[clause]
            if it.role == "cc" or leads:
                yield Operator(it, self.stretch[clause], NEITHER, "negates")
        elif lemma in know["hedge"] and it.upos == "ADV":
            is_local = head.role in ("amod", "advmod", "nummod", "det")
            yield Operator(it, self.stretch[head if is_local else self.clause(head)], NEITHER, "suspends")
        elif lemma in know["focus"] and it.role == "advmod" and (lemma, head.upos) != ("just", "VERB"):
            yield Operator(it, self.stretch[self.clause(head)], NEITHER)
        elif it.role == "advmod" and (
            lemma in know["habitual"] or it.form.endswith("est") or ranks(it, know)
        ):
            yield from (Operator(it, self.stretch[part], NEITHER) for part in head.all("obl", "advcl"))
        elif lemma in know["modal"] and it.upos == "AUX":
            yield from self._predicate(head, it, UP, "suspends")
        elif lemma == "yet" and self.lemmas[after : after + 1] == ("to",):
            yield Operator(it, range(after, len(self.words)), DOWN, "negates")
        elif lemma == "without":
            yield Operator(it, range(after, self.stretch[head].stop), DOWN, "negates")
        elif lemma in know["opaque"] or (lemma == "too" and head.upos == "ADJ" and it in head.left):
            yield Operator(it, self.stretch[head], NEITHER)
            if lemma in ("than", "except") and head in self.head:
                yield from self._predicate(self.clause(self.head[head]), it, NEITHER, "")
        elif lemma == "or" and (first := self.head.get(head)):
            start = self.stretch[first].start if head.subject else self.own_words(first).start
            yield Operator(it, range(start, self.stretch[first].stop), UP, "suspends")
        elif it.amount and it.role != "nummod" and it.amount.unit != "rank":
            yield Operator(it, range(after, self.stretch[it].stop), NEITHER)

    def _of_dependent(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, stretch, lemma, marker = self.know, self.stretch[it], head.lemma, it.marker
        opener = next((part for part in it.left if part.role == "mark" or part.tag == "WRB"), None)
        if it.role == "advcl" and opener:
            yield from self._of_adverbial(it, head, opener)
        elif it.role == "parataxis" or (it.role == "dep" and it.upos == "VERB" and it.tense):
            # ", he said" and ", didn't she" qualify what they are joined to.
            yield Operator(it, self.stretch[head], UP, "suspends")
        elif it.role in ("ccomp", "xcomp", "csubj") or self._is_content(it, head):
            factive = (
                lemma in know["factive"] and marker in ("that", "") and head.tense in ("past", "present")
            )
            implies = it.role != "csubj" and know.signatures.get(lemma, "").startswith("+")
            if not (factive if it.tense else implies):
                upward = any(lemma in know[name] for name in ("reporting", "attitude", "perceiving"))
                sign = DOWN if lemma in know["downward"] else UP if upward else NEITHER
                yield Operator(head, stretch, sign, "suspends")
                # In "he said that A and B", a parser cannot tell whether B was said.
                for later in head.all("conj") if it.tense and it in head.right else ():
                    yield Operator(head, self.stretch[later], UP, "suspends")
        elif marker in know["framing"] or (it.lemma in know["unreal"] and marker in know["within"]):
            yield Operator(it, self.stretch[self.clause(head)], UP, "suspends")
        elif lemma in know["downward"] and (it.role == "obj" or marker == "of"):
            yield Operator(head, stretch, DOWN if self.is_plain(it) else NEITHER, "suspends")
        elif lemma in know["intensional"] and (
            it in head.all("obj", "nsubj:pass") or marker in ("of", "for")
        ):
            yield Operator(head, stretch, UP, "suspends")

    def _is_content(self, it: Phrase, noun: Phrase) -> bool:
        """Whether a clause says what a plan, a rumour or a myth is, and does not merely describe it."""
        if it.relation == "acl:relcl":
            return noun.lemma in self.know["doubtful"] and it.words()[0].form == "that"
        return it.relation == "acl" and bool(it.tense or it.marker)

    def _of_adverbial(self, it: Phrase, head: Phrase, opener: Phrase) -> Iterator[Operator]:
        know, stretch, whole = self.know, self.stretch[it], self.stretch[head]
        marker = it.marker or opener.form
        is_event = marker not in ("after", "as", "while") or (it.episodic and head.episodic)
        recurring = marker in ("when", "once") and it.tense != "past"
        tells = it.lemma in know["reporting"] | {"claim", "think", "believe"} or it.tense in know["modal"]
        if marker in know["conditional"] or recurring or marker == "unless" or (marker == "as" and tells):
            yield Operator(opener, stretch, NEITHER if marker in ("unless", "as") else DOWN, "suspends")
            yield Operator(opener, range(whole.start, stretch.start), UP, "suspends")
            yield Operator(opener, range(stretch.stop, whole.stop), UP, "suspends")
        elif marker not in know["asserting"] or not is_event:
            known = marker in ("to", "while", "as", "after", "by", "without")
            known &= head.lemma not in know["downward"]
            yield Operator(opener, stretch, UP if known else NEITHER, "suspends")


def ranks(it: Phrase, know: Knowledge) -> bool:
    is_ordinal = bool(it.amount and it.amount.unit == "rank")
    return is_ordinal or it.tag in ("JJS", "RBS") or it.lemma in know["ranking"]


def is_non_intersective(modifier: Phrase, noun: Phrase, know: Knowledge) -> bool:
    """Also "ex-" and "non-" words. A stone wall is a wall, but a stone lion is no lion."""
    if modifier.form in know["material"]:
        return know.category(noun.lemma) in ("animal", "person", "plant", "food", "body")
    names = modifier.form, modifier.lemma, modifier.form.split("-")[0]
    return not know["non_intersective"].isdisjoint(names)
