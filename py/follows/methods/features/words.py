"""The key words of a text, and the ties between them: who does what, and what belongs to what."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Literal, NamedTuple

from follows.methods.logic.discourse import OWNERS, THIRD_PERSONS, Force, Utterance, may_be_called
from follows.methods.logic.edits import Editable
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import Operator
from follows.results import Span
from follows.syntax.people import GIVEN_NAMES

Kind = Literal["name", "number", "noun", "verb", "modifier", "pronoun"]

_KINDS: dict[str, Kind] = {
    "PROPN": "name", "X": "name", "NUM": "number", "NOUN": "noun", "VERB": "verb",
    "ADJ": "modifier", "ADV": "modifier", "PRON": "pronoun", "INTJ": "noun",
}  # fmt: skip
_ROLES = {
    "nsubj": "subject", "csubj": "subject", "obl:agent": "subject", "nsubj:pass": "object", "obj": "object",
    "iobj": "to", "nmod:poss": "of", "appos": "same", "flat": "same", "nmod:desc": "same", "conj": "and",
    "compound": "part", "amod": "quality", "nummod": "quality",
}  # fmt: skip
_LENGTHS = {"same": 0.0, "is": 0.0, "share": 0.1, "and": 0.3, "part": 0.5, "quality": 0.5}
"""How far apart a tie sets its words, where that is less than 1."""
_SENTENCES_BACK = 2


class Tie(NamedTuple):
    head: "Word"
    role: str
    """One of `_ROLES` as in the active voice, "is", "share" (half *of them*), a preposition or "other"."""
    dependent: "Word"


@dataclass(eq=False)
class Word:
    phrase: Phrase
    sentence: Editable
    force: Force
    span: Span
    kind: Kind
    lemma: str
    entry: str
    """What to look up in WordNet: the lemma, or the phrase that the word is in, such as "hot dog"."""
    ties: list[Tie] = field(default_factory=list, repr=False)
    """Those in which it is the head."""
    neighbours: dict["Word", float] = field(default_factory=dict, repr=False)

    @cached_property
    def operators(self) -> list[Operator]:
        return self.sentence.over(self.phrase)

    @property
    def sign(self) -> int:
        """The direction of its place, as `logic` marks it."""
        return prod(op.sign for op in self.operators)

    @cached_property
    def negations(self) -> list[Phrase]:
        return list(dict.fromkeys(op.trigger for op in self.operators if op.effect == "negates"))

    @property
    def denied(self) -> bool:
        return len(self.negations) % 2 == 1

    @property
    def suspensions(self) -> list[Operator]:
        """What leaves it unasserted."""
        return [op for op in self.operators if op.effect == "suspends"]

    @property
    def is_predicate(self) -> bool:
        return self.sentence.clause(self.phrase) is self.phrase

    @property
    def refers_back(self) -> bool:
        return self.kind == "pronoun" and self.lemma in THIRD_PERSONS

    def is_granted(self, op: Operator) -> bool:
        """In "he denied meeting Ann, who is a nurse", she is a nurse all the same."""
        sentence, phrase = self.sentence, self.phrase
        while phrase in sentence.head and sentence.place[head := sentence.head[phrase]] in op.stretch:
            describes = phrase.role in ("amod", "compound", "nmod") or (
                phrase.role == "acl" and not phrase.marker
            )
            if (describes and sentence.refers(head)) or phrase.role == "appos":
                return True
            phrase = head
        return self.kind == "name" and not self.is_predicate

    def fillers(self, role: str) -> list["Word"]:
        return [tie.dependent for tie in self.ties if tie.role == role]

    def reach(self, limit: float) -> dict["Word", float]:
        """The words within a distance of this one, along ties in either direction."""
        distances, waiting = {self: 0.0}, [self]
        for word in waiting:
            for other, length in word.neighbours.items():
                distance = distances[word] + length
                if distance <= limit and distance < distances.get(other, limit + 1):
                    distances[other] = distance
                    waiting.append(other)
        return distances

    def may_be_called(self, pronoun: str) -> bool:
        is_head = self.kind in ("noun", "name") and self.phrase.role not in ("compound", "flat")
        # A firm or a team may be "they".
        is_body = pronoun == "they" and not self.sentence.know.is_person(self.lemma) and self.kind == "name"
        return is_head and (is_body or may_be_called(self.phrase, pronoun, self.sentence.know))


def key_words(utterances: Sequence[Utterance]) -> list[list[Word]]:
    """By sentence."""
    sentences: list[list[Word]] = []
    for utterance in utterances:
        words = {it: word for it in utterance.sentence.words if (word := _word(it, utterance))}
        for word in words.values():
            _find_entry(word, words)
            _tie(word, words)
        earlier = [word for before in sentences[-_SENTENCES_BACK:] for word in before]
        for word in words.values():
            if word.refers_back:
                _tie_to_antecedent(word, earlier)
            earlier.append(word)
        sentences.append(list(words.values()))
    return sentences


def forms(words: Sequence[Word]) -> list[str]:
    """Of all the words of their sentences."""
    return [it.form for sentence in dict.fromkeys(word.sentence for word in words) for it in sentence.words]


def _word(phrase: Phrase, utterance: Utterance) -> Word | None:
    # A preposition may be the predicate, as in "the light is on".
    kind = "modifier" if phrase.upos == "ADP" and phrase.role == "root" else _KINDS.get(phrase.upos)
    # Whatever its tag, a subject or an object counts, and so does "check-out".
    if not kind and ("-" in phrase.form or (phrase.role in ("nsubj", "obj") and phrase.upos != "DET")):
        kind = "noun"
    kind = "number" if phrase.amount or phrase.date else kind
    know, lemma = utterance.sentence.know, OWNERS.get(phrase.lemma, phrase.lemma)
    if not kind or not phrase.span or lemma in know["idle"] or phrase.role == "expl":
        return None
    if kind == "modifier" and (
        lemma in know["negation"] or lemma in know["filler"] or lemma in know.determiners
    ):
        return None
    entry = phrase.form.title() if kind == "name" else lemma
    return Word(phrase, utterance.sentence, utterance.force, phrase.span, kind, lemma, entry)


def _find_entry(word: Word, words: dict[Phrase, Word]) -> None:
    phrase, sentence = word.phrase, word.sentence
    lexicon = sentence.know.lexicon
    if word.kind == "verb":
        if (particle := phrase.first("compound:prt")) and (
            entry := f"{word.lemma} {particle.lemma}"
        ) in lexicon:
            word.entry = entry
    elif word.kind in ("noun", "name") and (phrase.left or phrase.role == "flat"):
        before = words.get(sentence.words[sentence.place[phrase] - 1])
        if before and (entry := f"{before.phrase.form} {word.lemma}") in lexicon:
            word.entry = entry.title() if word.kind == "name" else entry
            before.entry = word.entry if word.kind == "name" else before.entry


def _add(head: Word, role: str, dependent: Word) -> None:
    head.ties.append(Tie(head, role, dependent))
    head.neighbours[dependent] = dependent.neighbours[head] = _LENGTHS.get(role, 1.0)


def _role(phrase: Phrase, head: Word) -> str:
    role = _ROLES.get(phrase.relation) or phrase.marker or "other"
    if role == "subject" and head.kind in ("noun", "name") and head.phrase.first("cop"):
        return role if head.phrase.first("case") else "is"
    if role == "part" and head.kind == "name":
        is_title = phrase.upos == "NOUN" or head.sentence.know.is_person(phrase.lemma)
        return "same" if is_title or phrase.lemma in GIVEN_NAMES else role
    is_share = head.lemma in head.sentence.know["sharing"] or head.kind in ("number", "modifier", "pronoun")
    return "share" if phrase.marker == "of" and is_share and not head.phrase.first("cop") else role


def _tie(word: Word, words: dict[Phrase, Word]) -> None:
    """Tie a word to its head, and a verb to the subject or object that it shares or leaves understood."""
    phrase, heads = word.phrase, word.sentence.head
    above = heads.get(phrase)
    while above and above not in words:
        above = heads.get(above)
    if not above:
        return
    head = words[above]
    if phrase.role == "conj" and (phrase.subject or word.kind == "verb"):
        _add(head, "other", word)
    elif phrase.role == "conj":
        _add(head, "and", word)
        if shared_head := words.get(heads.get(above, phrase)):
            _add(shared_head, _role(phrase if phrase.marker else above, shared_head), word)
    else:
        _add(head, _role(phrase, head), word)

    passive = phrase.tag == "VBN" and not any(it.lemma == "have" for it in phrase.auxiliaries)
    own = "object" if passive else "is" if word.kind in ("noun", "name") and not phrase.marker else "subject"
    is_said = word.kind in ("verb", "modifier") or above.first("cop") or phrase.role == "xcomp"
    if phrase.role == "acl":
        named = phrase.subject in words
        _add(word, ("other" if phrase.first("obj") else "object") if named else own, head)
    elif phrase.role in ("conj", "xcomp", "advcl") and not phrase.subject and is_said:
        objects = head.fillers("object") + head.fillers("to") if phrase.role == "xcomp" else []
        subjects = [words[it] for it in above.all("nsubj") if it in words]
        for subject in objects or subjects or head.fillers("subject") or head.fillers("object"):
            _add(word, own, subject)


def _tie_to_antecedent(pronoun: Word, earlier: list[Word]) -> None:
    """The nearest subject that agrees with it, or else the nearest noun. "He hit him" is about two people."""
    head = pronoun.sentence.head.get(pronoun.phrase)
    others = head.all("nsubj") if head and pronoun.phrase.role in ("obj", "iobj") else []
    agreeing = [it for it in earlier if it.phrase not in others and it.may_be_called(pronoun.lemma)]
    if found := [it for it in agreeing if it.phrase.role == "nsubj"] or agreeing:
        meant = found[-1]
        # After "Tom hit Bob", "he" may be either.
        verb = meant.sentence.head.get(meant.phrase)
        unclear = (
            pronoun.lemma in ("he", "she")
            and verb
            and any(it.phrase in verb.all("obj") for it in agreeing if it is not meant)
        )
        pronoun.neighbours[meant] = meant.neighbours[pronoun] = 0.3 if unclear else 0.0
