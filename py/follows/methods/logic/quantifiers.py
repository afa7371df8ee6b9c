"""A sentence laid out word by word, with the quantifier of each noun, whether it is spoken or not."""

from functools import cached_property
from typing import NamedTuple

from follows.methods.logic.knowledge import Knowledge, Quantifier
from follows.methods.logic.phrase import Lemmas, Phrase

REFERRING = ("name", "the", "those", "this", "these", "own")
EXISTENTIAL = ("one", "another", "some", "several", "a_lot", "portion", "at_least")
UNIVERSAL = ("every", "both", "definition", "generic")

_OF_THE_CLAUSE = ("case", "cc", "mark", "nsubj", "csubj", "cop", "aux", "expl", "obl", "advcl", "advmod")
_BOUNDS = {"": "at_least", "over": "at_least", "least": "at_least", "under": "at_most", "most": "at_most"}


class Determiner(NamedTuple):
    quantifier: Quantifier
    stretch: range
    """Its words; empty before a bare noun."""


class Quantified:
    def __init__(self, root: Phrase, know: Knowledge) -> None:
        self.root, self.know = root, know
        self.words: list[Phrase] = []
        self.place: dict[Phrase, int] = {}
        self.stretch: dict[Phrase, range] = {}
        self.head: dict[Phrase, Phrase] = {}
        self._lay_out(root)
        self.lemmas: Lemmas = tuple(it.lemma for it in self.words)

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

    def cut(self, stretch: range) -> list[Phrase]:
        return self.words[stretch.start : stretch.stop]

    def top(self, stretch: range) -> Phrase:
        """The head of a run of words."""
        words = self.cut(stretch)
        return next(it for it in reversed(words) if self.head.get(it) not in words)

    def clause(self, it: Phrase) -> Phrase:
        """The nearest predicate above a word, or the root."""
        is_predicate = (it.upos == "VERB" and it.role != "amod") or it.first("aux", "cop", "nsubj", "csubj")
        return it if is_predicate or it is self.root else self.clause(self.head[it])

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

    def is_state(self, clause: Phrase) -> bool:
        """Whether it holds at every moment of the time for which it holds."""
        is_lasting = clause.lemma in self.know["lasting"] and not any(it.amount for it in clause.words())
        return is_lasting or (bool(clause.first("cop")) and not clause.amount)

    def is_of_the_change(self, it: Phrase) -> bool:
        """In "rose by 5% to $9 last year", the last two phrases are the verb's, however they were parsed."""
        is_extent = it.amount and it.marker in ("to", "from", "") and it.amount.high > 0
        return self.clause(it).lemma in self.know["changing"] and bool(is_extent or self.is_time(it))

    def is_time(self, it: Phrase) -> bool:
        is_duration = bool(it.amount and it.amount.unit == "duration")
        return bool(it.date) or is_duration or self.know.category(it.lemma) == "time" or it.lemma == "quarter"

    def own_words(self, noun: Phrase) -> range:
        """A noun's phrase without its preposition, and without the clause of which it is the predicate."""
        start, end = self.stretch[noun].start, self.stretch[noun].stop
        for it in noun.left:
            start = self.stretch[it].stop if it.role in _OF_THE_CLAUSE else start
        for it in reversed(noun.right):
            if it.role in ("parataxis", "advcl") or (it.role == "conj" and (it.tense or it.first("det"))):
                end = self.stretch[it].start
        return range(start, end)

    @cached_property
    def determiners(self) -> dict[Phrase, Determiner]:
        nouns = [
            it
            for it in self.words
            if it.upos in ("NOUN", "PROPN", "PRON") or it.first("det", "nummod") or self._is_share(it)
        ]
        inner = ("compound", "flat", "expl", "fixed")
        return {it: self._determiner(it) for it in nouns if it.role not in inner or it.first("det", "nummod")}

    def _is_share(self, it: Phrase) -> bool:
        """A determiner with no noun of its own, as in "few of them"."""
        if not (it.amount or it.form in self.know.determiners) or it.form in ("that", "this"):
            return False
        is_limit = bool(it.amount and it.amount.bound in ("under", "most"))
        is_part = is_limit or any(part.marker == "of" for part in it.right)
        return it.role == "nsubj" or (is_part and it.role in ("obj", "obl"))

    def _determiner(self, noun: Phrase) -> Determiner:
        start = self.own_words(noun).start
        if self._is_share(noun):
            name = self._spoken(noun.but(left=tuple(noun.all("advmod")), right=()), noun)
            return Determiner(self.know.quantifiers[name], range(start, start))
        first = next((it for it in noun.left if self.stretch[it].start >= start), None)
        if first and (first in noun.all("det", "nummod", "nmod:poss") or self._counts(first, noun)):
            return Determiner(self.know.quantifiers[self._spoken(first, noun)], self.stretch[first])
        name = "unknown" if any(it.role in ("det", "nummod") for it in noun.left) else self._bare(noun)
        return Determiner(self.know.quantifiers[name], range(start, start))

    def _counts(self, first: Phrase, noun: Phrase) -> bool:
        """As "many" does, and "little" in "little money", though the parser takes them for adjectives."""
        if first.form == "little":
            return not (noun.plural or noun.upos == "PROPN" or self.know.is_person(noun.lemma))
        return first.form in self.know.determiners or bool(first.amount and not first.amount.unit)

    def _spoken(self, first: Phrase, noun: Phrase) -> str:
        know, clause, is_subject = self.know, self.clause(noun), noun.role == "nsubj"
        if first.relation == "nmod:poss":
            plain = first.upos != "NOUN" or self._determiner(first).quantifier.name in REFERRING + EXISTENTIAL
            return "own" if plain else "unknown"
        if amount := first.amount:
            totals = clause.first("cop") or (clause.lemma in know["totalling"] and not clause.progressive)
            is_total = totals and not (amount.bound or is_subject)
            if is_total or amount.unit or amount.high == 0 or noun.part(know["focus"]):
                return "exactly"
            return "unknown" if first.parts else _BOUNDS.get(amount.bound, "exactly")
        name = "unknown" if first.parts else know.determiners.get(first.form, "unknown")
        if first.form == "any" and not self._follows_negative(noun):
            return "every" if is_subject or noun.marker == "than" else "unknown"
        if first.lemma == "a" and is_subject and self._states_a_rule(noun, clause):
            return "generic"
        if noun.tag in ("NNS", "NNPS") and first.form in ("the", "some", "any"):
            return "some" if name != "the" else "every" if self.floated(noun) else "those"
        return "name" if name == "the" and noun.upos == "PROPN" else name

    def _bare(self, noun: Phrase) -> str:
        """A bare noun speaks of some in an event, and of a whole kind elsewhere (Carlson 1977)."""
        know, clause, head = self.know, self.clause(noun), self.head.get(noun, noun)
        if noun.upos != "NOUN" and (noun.tag != "NNPS" or noun.first("compound", "flat")):
            return "name"
        if noun.role == "conj" and not noun.tense and head.upos == "NOUN":
            return self._determiner(head).quantifier.name
        particle = "".join(it.words()[0].form for it in clause.right[:1])
        of_kinds = not know["of_kinds"].isdisjoint((clause.lemma, f"{clause.lemma} {particle}"))
        if noun.role == "nsubj":
            if self.floated(noun):
                return "every"
            defines = clause.upos == "NOUN" and len(clause.parts) == 2 and clause.tense == "present"
            stative = of_kinds or clause.first("cop") or clause.lemma in know["stative"] | know["downward"]
            is_event = clause.progressive or (clause.episodic and not stative)
            happens = is_event and know.is_concrete(noun.lemma)
            if not clause.first("expl") and (not happens or clause.part(know["negation"])):
                return "definition" if defines and noun.plural else "generic"
        elif not noun.tense and not self._follows_negative(noun) and not self.is_scene(noun):
            # As in "afraid of dogs" and "the price of wine", but not "a glass of wine".
            abstract = head.upos == "ADJ" or (head.upos == "NOUN" and not know.is_concrete(head.lemma))
            if (of_kinds and head is clause) or (abstract and noun.role in ("obl", "nmod")):
                return "generic"
        elif noun is clause and noun.marker == "out of":
            return "generic"
        return "some" if noun.plural else "one"

    def floated(self, noun: Phrase) -> Phrase | None:
        """The "all" of "the tenors all sang"."""
        beside = (*self.head[noun].left, self.words[self.stretch[noun][-1]]) if noun.role == "nsubj" else ()
        return next((it for it in beside if it.form in ("all", "each") and not it.parts), None)

    def _follows_negative(self, noun: Phrase) -> bool:
        licensing = self.know["licensing"] | self.know["negation"] | self.know["downward"]
        return any(it.lemma in licensing or it.amount for it in self.words[: self.own_words(noun).start])

    def _states_a_rule(self, subject: Phrase, clause: Phrase) -> bool:
        """As "a penguin swims well" does, but not the caption "a man plays a guitar"."""
        is_subordinate = clause.role == "advcl" or clause.first("expl", "mark")
        if is_subordinate or clause.episodic or clause.tense in ("", "will"):
            return False
        if clause.first("cop"):
            return not clause.marker
        is_told = clause.first("aux") and not clause.first("obl:agent")
        if clause.tense != "present" or clause.lemma in self.know["stative"] or is_told:
            return True
        is_caption = subject.right or self.know.is_person(subject.lemma)
        particulars = [it for it in clause.all("obj", "obl") if it.first("det", "nummod", "nmod:poss")]
        return not is_caption and not particulars
