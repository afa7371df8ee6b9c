"""A parsed sentence: tokens in a Universal Dependencies tree, with exact amounts and dates."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from follows.results import Span

Bound = Literal["", "exactly", "over", "least", "under", "most", "about", "nearly", "between"]
Range = tuple[int, int]


class Amount(NamedTuple):
    """The values from `low` to `high`, in the base unit of what is measured. A missing end is infinite."""

    low: Fraction | float
    high: Fraction | float
    bound: Bound = ""
    """A bare number has none. "over" and "under" leave out their end, and "nearly" its upper one."""
    unit: str = ""
    """What is measured: "length", "mass", "duration", "%", "$", "rank" and so on. A count has none."""

    def _ends(self) -> tuple[tuple[Fraction | float, int], tuple[Fraction | float, int]]:
        return (self.low, self.bound == "over"), (self.high, -(self.bound in ("under", "nearly")))

    def within(self, other: "Amount") -> bool:
        (low, high), (other_low, other_high) = self._ends(), other._ends()
        return self.unit == other.unit and other_low <= low and high <= other_high

    def excludes(self, other: "Amount") -> bool:
        (low, high), (other_low, other_high) = self._ends(), other._ends()
        return self.unit == other.unit and (high < other_low or other_high < low)


class Date(NamedTuple):
    """Each part is a range with both ends, or None if the words leave it open. Monday is 0."""

    year: Range | None = None
    month: Range | None = None
    day: Range | None = None
    weekday: Range | None = None
    minute: Range | None = None

    def within(self, other: "Date") -> bool:
        return all(not b or (a and b[0] <= a[0] and a[1] <= b[1]) for a, b in zip(self, other, strict=True))

    def excludes(self, other: "Date") -> bool:
        return any(a and b and (a[1] < b[0] or b[1] < a[0]) for a, b in zip(self, other, strict=True))


@dataclass(slots=True, eq=False)
class Token:
    """A word or a mark. A whole amount ("at least 5 km"), date or hyphenated word is one token."""

    text: str
    start: int
    end: int
    form: str
    """`text` without case, accents or typography."""
    index: int = 0
    lemma: str = ""
    """In lower case. That of "n't" is "not", of "is" "be", of "him" "he", and of "bigger" "big"."""
    upos: str = ""
    tag: str = ""
    """The Penn Treebank's, which tells number, tense and degree."""
    imperative: bool = False
    head: int = -1
    """The index of the token that this one depends on; -1 for the root."""
    relation: str = ""
    """With its subtype, as in nsubj:pass, nmod:poss, acl:relcl and obl:agent."""
    amount: Amount | None = None
    date: Date | None = None

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(slots=True, eq=False)
class Sentence:
    """Always a tree with one root. Spans count from the start of the whole text."""

    tokens: list[Token]
    _children: list[list[Token]] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        # The root's head is -1, so it lands in the extra last list.
        self._children = [[] for _ in range(len(self.tokens) + 1)]
        for token in self.tokens:
            self._children[token.head].append(token)

    @property
    def root(self) -> Token:
        return self._children[-1][0]

    @property
    def span(self) -> Span:
        return self.tokens[0].start, self.tokens[-1].end

    def children(self, token: Token, *relations: str) -> list[Token]:
        """In order; with `relations`, only those. "nsubj" takes in "nsubj:pass" too."""
        children = self._children[token.index]
        if not relations:
            return children
        return [it for it in children if it.relation in relations or it.relation.split(":")[0] in relations]

    def subtree(self, token: Token) -> list[Token]:
        """The token and all that hangs from it, in order."""
        found = [token]
        for member in found:
            found += self._children[member.index]
        return sorted(found, key=lambda it: it.index)
