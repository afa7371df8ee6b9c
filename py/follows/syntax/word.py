"""A word of a parsed passage, which each stage of the parser fills in a little further."""

from dataclasses import dataclass
from typing import NamedTuple

from follows.results import Span

NOMINAL = frozenset({"noun", "name", "pronoun", "number", "date"})
CONTENT = NOMINAL | {"verb", "adjective", "adverb"}


class Amount(NamedTuple):
    """A number as the range of values that it allows: "over 80" is 80 to infinity, without 80 itself."""

    value: float
    low: float
    high: float
    bound: str = ""
    """One of "", "exactly", "about", "over", "under" and "between"."""
    unit: str = ""
    """What is measured, such as "length" or "$". Values are in that measure's base unit."""


class Moment(NamedTuple):
    """The parts of a date that were given, each as its first and last possible value."""

    year: tuple[int, int] | None = None
    month: tuple[int, int] | None = None
    day: tuple[int, int] | None = None
    weekday: tuple[int, int] | None = None
    minute: tuple[int, int] | None = None


class Hedge(NamedTuple):
    """A reason why a clause is not simply asserted."""

    kind: str
    trigger: "Word"


@dataclass(slots=True, eq=False, repr=False)
class Word:
    """One word, or a fixed phrase, number or date that acts as one."""

    text: str
    form: str
    """In lower case, with plain apostrophes."""
    lemma: str
    token: int
    """Its place among the tokeniser's words, by which the aligner counts."""
    start: int
    end: int
    gap: str = ""
    """The punctuation and symbols before it, without spaces."""
    sentence: int = 0
    index: int = 0
    tag: str = ""
    """A member of CONTENT, or the name of a closed class in `closed_classes`."""
    ending: str = ""
    """How it is inflected: "", "s", "ed", "ing", "er" or "est"."""
    amount: Amount | None = None
    moment: Moment | None = None

    head: "Word | None" = None
    role: str = ""
    """To its head: subject, object, modifier, owner, same, clause, relative, when or a preposition."""
    phrase: "Word | None" = None
    """The head of the noun phrase in which it stands."""
    dependents: "tuple[tuple[str, Word], ...]" = ()
    """Roles as in the active voice, with those that are shared or understood."""
    governors: "tuple[tuple[str, Word], ...]" = ()
    aliases: "tuple[Word, ...]" = ()
    """Other words for the same thing: by apposition, by "is", or as a pronoun's antecedent."""
    determiner: "Word | None" = None
    marker: "Word | None" = None
    """The preposition, "to" or conjunction that brings it in."""
    particle: "Word | None" = None
    auxiliaries: "tuple[Word, ...]" = ()
    passive: bool = False
    finite: bool = False
    gapped: bool = False
    """Whether it is left over from a clause whose verb is understood: "and Bill by train"."""
    either: "Word | None" = None
    """The "or" of which it is one side."""

    denial: "Word | None" = None
    """The negative word that bears on it directly."""
    contradicted: bool = False
    """Whether it is the quantifier of "not all" or "not everyone"."""
    negator: "Word | None" = None
    """The negative word in whose scope it stands."""
    hedges: tuple[Hedge, ...] = ()
    downward: "Word | None" = None
    """The word that makes a narrower term follow here and a wider one not, such as "no" or "every"."""

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def subject_role(self) -> str:
        """The role of the phrase that stands before this verb."""
        return "object" if self.passive else "subject"

    def filling(self, role: str) -> "list[Word]":
        return [word for its_role, word in self.dependents if its_role == role]

    def govern(self, role: str, dependent: "Word") -> None:
        """Add a dependent. Its first head is the one whose scope it stands in."""
        if dependent is self:
            return
        self.dependents += ((role, dependent),)
        dependent.governors += ((role, self),)
        if dependent.head is None:
            above: Word | None = self
            while above is not None and above is not dependent:
                above = above.head
            if above is None:
                dependent.head, dependent.role = self, role

    def equate(self, other: "Word") -> None:
        self.aliases += (other,)
        other.aliases += (self,)

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}"


def join(words: list[Word], source: str) -> Word:
    """The first of some neighbouring words, stretched over them all."""
    first = words[0]
    if len(words) > 1:
        first.end = words[-1].end
        first.text = source[first.start : first.end]
        first.form = first.lemma = " ".join([word.form for word in words])
    return first


def word_set(words: str) -> frozenset[str]:
    """Words separated by white space, with underscores for the spaces of a phrase."""
    return frozenset(word.replace("_", " ") for word in words.split())


def word_table(**groups: str) -> dict[str, str]:
    """The name of the group that each word is in."""
    return {word: name for name, words in groups.items() for word in word_set(words)}
