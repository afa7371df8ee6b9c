"""A phrase as a tree that is never changed, only built anew."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import Any

from follows.results import Span
from follows.syntax.tree import Amount, Date

POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}

Lemmas = tuple[str, ...]


@dataclass(eq=False)
class Phrase:
    """A head word, with the phrases that depend on it to its left and to its right."""

    text: str
    form: str
    lemma: str
    upos: str
    tag: str
    relation: str
    span: Span | None = None
    """Where the word was typed; None if a rule supplied it."""
    gap: tuple[str, str] = ("", " ")
    """The word that stood before it, and what was between them."""
    amount: Amount | None = None
    date: Date | None = None
    left: tuple["Phrase", ...] = ()
    right: tuple["Phrase", ...] = ()
    parts: tuple["Phrase", ...] = field(init=False)
    role: str = field(init=False)
    """The relation without its subtype."""
    pos: str = field(init=False)
    """WordNet's part of speech; empty for a function word."""

    def __post_init__(self) -> None:
        self.parts, self.role = self.left + self.right, self.relation.partition(":")[0]
        self.pos = POS.get(self.upos, "")

    def but(self, **changes: Any) -> "Phrase":
        # This is dataclasses.replace, at a third of its cost.
        new = object.__new__(Phrase)
        new.__dict__ = self.__dict__ | changes
        new.__post_init__()
        return new

    def copy(self) -> "Phrase":
        """For a second place in one sentence: phrases are told apart by identity."""
        return self.but(left=tuple(map(Phrase.copy, self.left)), right=tuple(map(Phrase.copy, self.right)))

    def all(self, *relations: str) -> list["Phrase"]:
        """The dependents in these relations. "nsubj" takes in "nsubj:pass" too."""
        return [it for it in self.parts if it.role in relations or it.relation in relations]

    def first(self, *relations: str) -> "Phrase | None":
        for it in self.parts:
            if it.role in relations or it.relation in relations:
                return it
        return None

    def part(self, lemmas: Container[str]) -> "Phrase | None":
        """The first dependent that is one of these words."""
        return next((it for it in self.parts if it.lemma in lemmas), None)

    def without(self, *gone: "Phrase | None") -> "Phrase":
        left, right = (tuple(it for it in side if it not in gone) for side in (self.left, self.right))
        return self.but(left=left, right=right)

    def plus(self, left: Sequence["Phrase"] = (), right: Sequence["Phrase"] = ()) -> "Phrase":
        return self.but(left=(*left, *self.left), right=(*self.right, *right))

    def swap(self, old: "Phrase", *new: "Phrase") -> "Phrase":
        """With `new` in the place of `old`, wherever that is."""
        if self is old or not self.parts:
            return new[0] if self is old else self
        left, right = (
            tuple([part for it in side for part in (new if it is old else [it.swap(old, *new)])])
            for side in (self.left, self.right)
        )
        return self if (left, right) == (self.left, self.right) else self.but(left=left, right=right)

    def put(self, old: "Phrase", new: "Phrase") -> "Phrase":
        """With `new` in the role of `old`, after the same preposition or conjunction."""
        fitted = new.without(*new.leading).but(relation=old.relation)
        return self.swap(old, fitted.plus(old.leading, old.possessive))

    def bare(self, relation: str = "root") -> "Phrase":
        """Without what tied it into its sentence."""
        return self.without(*self.leading, *self.possessive).but(relation=relation)

    def words(self) -> list["Phrase"]:
        found: list[Phrase] = []
        for it in (*self.left, self, *self.right):
            found += it.words() if it.parts and it is not self else (it,)
        return found

    @property
    def lemmas(self) -> Lemmas:
        return tuple(it.lemma for it in self.words())

    @property
    def leading(self) -> list["Phrase"]:
        ties = ("cc", "mark") if self.first("cop") else ("cc", "mark", "case")
        return [it for it in self.left if it.role in ties and it.relation != "cc:preconj"]

    @property
    def possessive(self) -> list["Phrase"]:
        return [it for it in self.right if it.tag == "POS"]

    @property
    def marker(self) -> str:
        """The subordinating words or else the preposition, such as "as if" or "in case of"."""
        if not self.left or not self.first("mark", "case"):
            return ""
        ties = [it for it in self.left if it.role == "mark"] or [it for it in self.left if it.role == "case"]
        return " ".join([word.form for it in ties for word in (it.words() if it.parts else (it,))])

    @property
    def joints(self) -> set[str]:
        """The words, such as "or", that join further conjuncts to this one."""
        return {cc.lemma for it in self.all("conj") for cc in it.all("cc")}

    @property
    def subject(self) -> "Phrase | None":
        return self.first("nsubj", "csubj")

    @property
    def auxiliaries(self) -> list["Phrase"]:
        return self.all("aux", "cop")

    @property
    def tense(self) -> str:
        """Of a clause: "past", "present", its modal verb, or nothing if it is not finite."""
        verb = self.first("aux", "cop") or self
        return verb.lemma if verb.tag == "MD" else _TENSES.get(verb.tag, "")

    @property
    def progressive(self) -> bool:
        return self.tag == "VBG" or any(it.form == "being" for it in self.left)

    @property
    def episodic(self) -> bool:
        """Whether the clause tells of one occasion, not of what is or will be the rule."""
        return self.progressive or self.tense == "past" or any(it.lemma == "have" for it in self.auxiliaries)

    @property
    def plural(self) -> bool:
        several = "and" in self.joints and not self.first("cop")
        return self.tag in ("NNS", "NNPS") or self.lemma in ("we", "they", "you") or several


def word(text: str, upos: str, tag: str, relation: str, lemma: str = "") -> Phrase:
    return Phrase(text, text, lemma or text, upos, tag, relation)


def determiner(text: str) -> Phrase:
    return word(text, "DET", "DT", "det")


def spell(words: Sequence[Phrase]) -> tuple[str, list[Span]]:
    """The words as a string, and where each is in it."""
    string, spans = "", []
    for at, it in enumerate(words):
        if at and it.gap[0] == words[at - 1].form:
            string += it.gap[1]
        elif at and it.tag != "POS":
            is_aside = words[at - 1].role == "appos" and words[at - 1].words()[0].gap[1] == ", "
            string += ", " if is_aside else " "
        text, after = it.text, words[at + 1 : at + 2]
        if it.lemma == "a" and it.upos == "DET" and after and after[0].gap[0] != it.form:
            text = "an" if after[0].form[0] in "aeiou" else "a"
        spans.append((len(string), len(string) + len(text)))
        string += text
    return string, spans


def quoted(*words: Phrase) -> str:
    return f"“{spell(words)[0]}”"


def sentence_case(string: str) -> str:
    return string[:1].upper() + string[1:]
