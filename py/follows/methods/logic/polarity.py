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
from follows.syntax.people import GIVEN_NAMES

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

    def stands_alone(self, it: Phrase) -> bool:
        """Whether it is a statement of its own: after "so", a speaker's name or a label such as "Note:"."""
        head, is_beside = self.root, it.role in ("parataxis", "appos", "advcl")
        if not (is_beside and self.head.get(it) is head and it.subject and it.tense):
            return False
        first, second = self.words[self.stretch[it].start :][:2]
        is_name = head.lemma in GIVEN_NAMES or head.lemma not in self.know.lexicon
        is_label = not head.tense and ((is_name and head.upos == "PROPN") or head.lemma in self.know["label"])
        is_result = first.lemma == "so" and second.lemma != "that" and it.episodic and head.episodic
        return is_result or (is_label and first.gap[1] == ": ")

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
            is_measured = name == "the" and noun.role == "nsubj" and (totals or clause.amount)
            sign = NEITHER if is_all or is_measured else UP
        if sign != UP:
            yield Operator(trigger, own, sign, "negates" if name in ("no", "neither") else "")
        if quantifier.noun != quantifier.rest and stretch:
            yield Operator(trigger, self._trailing(noun), NEITHER)
        if self._is_changed(noun):
            # Violent crime may rise while crime falls.
            yield Operator(self.head[noun], own, NEITHER)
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
                yield Operator(it, self._trailing(noun), NEITHER)
            elif noun.first("cop") and (know.falls_under(it.lemma, "relative") or it.tag == "JJR"):
                yield Operator(it, range(at, at + 1), NEITHER)
            elif is_non_intersective(it, noun, know):
                yield Operator(it, range(self.place[it] + 1, at + 1), NEITHER)

    def _trailing(self, noun: Phrase) -> range:
        """What may narrow a noun though the parser gave it to the verb: the last train *to Rome*."""
        end = self.stretch[noun].stop
        beside = self.head[noun].all("obl") if noun.role in ("obj", "obl") else []
        after = (it for it in beside if self.stretch[it].start == end and it.relation == "obl")
        return next((self.stretch[it] for it in after if not self.is_time(it)), NOWHERE)

    def _is_changed(self, noun: Phrase) -> bool:
        """Whether it is what is said to become more or less."""
        verb = self.head.get(noun, noun)
        if verb.lemma not in self.know["changing"] or verb.upos != "VERB" or self.is_scene(noun):
            return False
        is_particular = noun.role == "obj" or bool(self.determiners[noun].stretch)
        thing = next((it for it in verb.all("obj") if not self.is_time(it) and not it.amount), None)
        return noun is (thing or verb.subject) and not (is_particular and self.know.is_concrete(noun.lemma))

    def _of_word(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, lemma, after = self.know, it.lemma, self.place[it] + 1
        if lemma in know["negation"] and it.role != "det":
            is_local = head.role == "amod" or (head.role in ("conj", "appos") and not head.tense)
            is_local |= (
                (head.role, head.upos) == ("xcomp", "ADJ") and it in head.left and not head.first("cop")
            )
            clause = head if is_local else self.clause(head)
            focused = not know["focus"].isdisjoint(self.lemmas[after : after + 1])
            yield from self._predicate(clause, it, NEITHER if focused else DOWN, "negates")
            # Before the subject, as in "not two dogs barked", it reaches over that too.
            leads = clause.subject and after <= self.place[clause.subject] < self.place[clause]
            if it.role == "cc" or leads:
                yield Operator(it, self.stretch[clause], NEITHER, "negates")
        elif it.upos == "ADV" and know.is_hedge(lemma):
            is_local = head.role in ("amod", "advmod", "nummod", "det")
            yield Operator(it, self.stretch[head if is_local else self.clause(head)], NEITHER, "suspends")
        elif lemma in know["focus"] and it.role == "advmod" and (lemma, head.upos) != ("just", "VERB"):
            yield Operator(it, self.stretch[self.clause(head)], NEITHER)
        elif it.role == "advmod" and (
            lemma in know["habitual"] or it.form.endswith("est") or ranks(it, know)
        ):
            yield from (Operator(it, self.stretch[part], NEITHER) for part in head.all("obl", "advcl"))
        elif lemma in know["modal"] and (it.upos == "AUX" or it.role == "aux"):
            yield from self._predicate(head, it, UP, "suspends")
        elif it.tag == "TO" and head.upos == "VERB" and head.tense and it in head.left[1:]:
            # "Was to sign" is a plan.
            yield from self._predicate(head, it, UP, "suspends")
        elif lemma == "yet" and self.lemmas[after : after + 1] == ("to",):
            yield Operator(it, range(after, len(self.words)), DOWN, "negates")
        elif lemma == "without" and (it.text.islower() or head.upos != "PROPN"):
            yield Operator(it, range(after, self.stretch[head].stop), DOWN, "negates")
        elif lemma in know["opaque"] or (lemma == "too" and head.upos == "ADJ" and it in head.left):
            yield Operator(it, self.stretch[head], NEITHER)
            if lemma in ("than", "except") and head in self.head:
                yield from self._predicate(self.clause(self.head[head]), it, NEITHER, "")
        elif lemma == "or" and (first := self.head.get(head)):
            start = self.stretch[first].start if head.subject else self.own_words(first).start
            yield Operator(it, range(start, self.stretch[first].stop), UP, "suspends")
        elif it.amount and it.role != "nummod" and it.amount.unit != "rank":
            own = (part for part in it.right if not self.is_of_the_change(part))
            yield from (Operator(it, self.stretch[part], NEITHER) for part in own)

    def _of_dependent(self, it: Phrase, head: Phrase) -> Iterator[Operator]:
        know, stretch, lemma, marker = self.know, self.stretch[it], head.lemma, it.marker
        opener = next((part for part in it.left if part.role == "mark" or part.tag == "WRB"), None)
        if self.stands_alone(it):
            return
        if it.role == "advcl" and opener:
            yield from self._of_adverbial(it, head, opener)
        elif it.role == "parataxis" or (it.role in ("dep", "appos") and it.upos == "VERB" and it.tense):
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
        elif marker in know["framing"] or (marker in know["within"] and self._is_unreal(it)):
            yield Operator(it, self.stretch[self.clause(head)], UP, "suspends")
        elif lemma in know["downward"] and (it.role == "obj" or marker == "of"):
            yield Operator(head, stretch, DOWN if self.is_plain(it) else NEITHER, "suspends")
        elif lemma in know["intensional"] and (
            it in head.all("obj", "nsubj:pass") or marker in ("of", "for")
        ):
            yield Operator(head, stretch, UP, "suspends")

    def _is_unreal(self, it: Phrase) -> bool:
        """As in a dream, on paper or in a video game. A caption that says "in a cartoon" describes one."""
        compound = " ".join(self.lemmas[max(self.place[it] - 1, 0) : self.place[it] + 1])
        is_named = self.know.falls_under(it.lemma, "unreal") or compound in self.know["unreal"]
        return is_named and it.upos == "NOUN" and not it.first("nummod") and not self.is_scene(it)

    def _is_content(self, it: Phrase, noun: Phrase) -> bool:
        """Whether a clause says what a plan, a rumour or a myth is, and does not merely describe it."""
        if it.relation == "acl:relcl":
            # A relative clause has a gap, which "that" cannot fill if there is an object too.
            is_whole = noun.lemma in self.know["doubtful"] or len(it.all("obj")) > 1
            return is_whole and it.words()[0].form == "that"
        return it.relation == "acl" and bool(it.tense or it.marker)

    def _of_adverbial(self, it: Phrase, head: Phrase, opener: Phrase) -> Iterator[Operator]:
        know, stretch, whole = self.know, self.stretch[it], self.stretch[head]
        marker = it.marker or opener.form
        is_event = marker not in ("after", "as", "while") or (it.episodic and head.episodic)
        recurring = marker in ("when", "once") and (it.tense != "past" or head.tense == "present")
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
    """Also "ex-" and "-free" words. A stone wall is a wall, but a stone lion is no lion."""
    form, category, parts = modifier.form, know.category(noun.lemma), modifier.form.split("-")
    if modifier.upos == "PROPN" and not modifier.text.islower():
        return form in know["non_intersective"]
    if form in know["material"] or (modifier.pos == "n" and know.falls_under(form, "material")):
        return category in ("animal", "person") or (form in know["material"] and category in know["grown"])
    if category == "person" and form in know["not_in_office"]:
        return True
    is_undone = len(parts) > 1 and not know["undoing"].isdisjoint((f"{parts[0]}-", f"-{parts[-1]}"))
    return is_undone or know.falls_under(form, "non_intersective")
