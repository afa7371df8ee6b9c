"""A parsed pair with its words matched, which the units of evidence read and add to."""

from typing import TYPE_CHECKING

from follows.evidence.feature import Evidence, Feature
from follows.evidence.paths import mentions, themes
from follows.evidence.syllogisms import kinds_of
from follows.lexicon.relations import Relation
from follows.syntax.word import CONTENT, Word, word_set

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from follows.aligners.crossing import Alignment
    from follows.lexicon import Lexicon

_KINDS = {
    Relation.SAME: ("same", 4.0),
    Relation.FORM: ("same", 4.0),
    Relation.SPELLING: ("same", 3.0),
    Relation.ACRONYM: ("acronym", 3.0),
    Relation.SYNONYM: ("synonym", 1.2),
    Relation.DERIVED: ("derived", 1.5),
    Relation.HYPERNYM: ("wider", 1.0),
    Relation.PART_OF: ("whole", 1.0),
    Relation.ENTAILS: ("wider", 0.8),
    Relation.ANTONYM: ("antonym", 0.6),
    Relation.HYPONYM: ("narrower", 0.3),
    Relation.HAS_PART: ("part", 0.2),
    Relation.SIBLING: ("sibling", 0.0),
}
"""What each relation is called here, and its head start when several words of the text could match."""
_KIND_OF = [_KINDS.get(relation) for relation in sorted(Relation)]
SUPPORTING = frozenset({"same", "acronym", "synonym", "derived", "wider", "whole"})
_EMPTY = word_set("be have do")
_CLASSES = {"name": "noun", "pronoun": "noun"}


class Comparison:
    def __init__(
        self,
        text: list[Word],
        hypothesis: list[Word],
        alignment: "Alignment",
        similarities: "NDArray[np.float32]",
        lexicon: "Lexicon",
    ) -> None:
        self.text, self.hypothesis, self.lexicon = text, hypothesis, lexicon
        self.similarities = similarities
        self.stated = [word for word in text if word.tag in CONTENT or word.tag == "possessive"]
        self.claimed = [word for word in hypothesis if word.tag in CONTENT]
        """The words of the hypothesis that need support."""
        self.match: dict[Word, Word] = {}
        self.kind: dict[Word, str] = {}
        self.options: dict[Word, list[Word]] = {}
        """Every word of the text that would do as well as the match."""
        self.used: set[Word] = set()
        self.settled: set[Word] = set()
        """Words of the hypothesis that a unit has dealt with, so that later units leave them alone."""
        self.placed: set[Word] = set()
        """Words of the hypothesis whose place in their clause has been dealt with."""
        self.weighed: set[Word] = set()
        """Hedging words that have been counted."""
        self.found: list[Evidence] = []
        self._generalises = text[-1].sentence > 0 or any(word.form in ("all", "every") for word in text)
        self.best = alignment.best
        self.linked = {(match.text, match.hypothesis): match.strength for match in alignment.matches}
        self._match_words(alignment.relations.T.tolist())

    def note(
        self, feature: Feature, hypothesis: Word | tuple[Word, ...], text: Word | tuple[Word, ...] = ()
    ) -> None:
        ours = hypothesis if isinstance(hypothesis, tuple) else (hypothesis,)
        self.found.append(Evidence(feature, ours, text if isinstance(text, tuple) else (text,)))

    def pair(self, word: Word, match: Word, kind: str) -> None:
        self.match[word], self.kind[word], self.options[word] = match, kind, [match]
        self.used.add(match)

    def unpair(self, word: Word) -> None:
        if word in self.match:
            match = self.match.pop(word)
            del self.kind[word], self.options[word]
            if match not in self.match.values():
                self.used.discard(match)

    def referents(self, word: Word) -> set[Word]:
        """All in the text that stands for what this word does, or for a kind that takes it in."""
        found = mentions(self.options[word])
        if self._generalises and word.tag in ("noun", "name"):
            found |= kinds_of(found, self.text)
        return found

    def supported(self, word: Word) -> bool:
        return self.kind.get(word) in SUPPORTING

    def _match_words(self, relations: list[list[int]]) -> None:
        offers: dict[Word, list[tuple[Word, str, float]]] = {}
        plain = [word for word in self.stated if word.tag not in ("number", "date")]
        for word in self.claimed:
            if word.tag in ("number", "date"):
                continue
            lemma, row = word.lemma, relations[word.token]
            same = [other for other in plain if other.lemma == lemma or 0 < row[other.token] <= 2]
            if word.tag == "pronoun":
                same = [other for other in plain if other.lemma == lemma]
            if same:
                if word.tag == "verb":
                    same += [it for it in plain if row[it.token] == Relation.DERIVED and it.lemma != lemma]
                self.options[word] = same
                self.match[word], self.kind[word] = same[0], "same"
                self.used.update(it for it in same if it.lemma == same[0].lemma)
            elif lemma not in _EMPTY and word.tag != "pronoun":
                offers[word] = [
                    (other, *kind)
                    for other in plain
                    if (kind := _KIND_OF[row[other.token]])
                    and other.lemma not in _EMPTY
                    and other.tag in CONTENT
                ]
        taken = set(self.used)
        for word, offered in offers.items():
            self._match_related(word, offered, taken)
        for word, options in self.options.items():
            if len(options) > 1 and word.tag in ("noun", "name"):
                options = self.options[word] = self._described_alike(word, options)
            if len(options) > 1 or self.match[word] is not options[0]:
                self.match[word] = max(options, key=lambda other: self.fit(word, other))  # noqa: B023
        self.used = set(self.match.values())

    def _described_alike(self, word: Word, options: list[Word]) -> list[Word]:
        """Of a black dog and a white dog, only one is "the white dog"."""
        described = [it for role, it in word.dependents if role == "modifier" and it.tag != "number"]
        wanted = {option for it in described for option in self.options.get(it, ())}
        shared = [sum(it in wanted for _, it in other.dependents) for other in options]
        return [other for other, count in zip(options, shared, strict=True) if count == max(shared)]

    def narrow(self, word: Word, options: list[Word]) -> None:
        """Bind a repeated word to the mentions that have proved right, so that all its ties are tested there."""
        self.options[word] = options
        if self.match[word] not in options:
            self.used.discard(self.match[word])
            self.match[word] = max(options, key=lambda other: self.fit(word, other))
            self.used.update(self.match.values())

    def _match_related(self, word: Word, offered: list[tuple[Word, str, float]], taken: set[Word]) -> None:
        """Most words are related to something in a long text, so a relative must also stand in the right place."""
        best, most = None, 1.0
        for other, kind, start in offered:
            if other.tag == "pronoun" or (other in taken and kind not in ("whole", "derived", "acronym")):
                continue
            alike = _CLASSES.get(other.tag, other.tag) == _CLASSES.get(word.tag, word.tag)
            if (
                not alike
                and kind not in ("derived", "whole", "acronym")
                and {word.tag, other.tag} != {"adjective", "verb"}
            ):
                start -= 1.0
            score = start + self.fit(word, other) + float(self.similarities[other.token, word.token])
            if score > most:
                best, most = (other, kind), score
        if best:
            self.pair(word, *best)

    def fit(self, word: Word, other: Word) -> float:
        """How well a word of the text stands where a word of the hypothesis does."""
        score = self.linked.get((other.token, word.token), -0.3) + 0.3
        for ours, theirs in ((word.dependents, other.dependents), (word.governors, other.governors)):
            for role, neighbour in ours:
                options = self.options.get(neighbour)
                for its_role, candidate in theirs if options else ():
                    if options and (candidate in options or any(it in options for it in candidate.aliases)):
                        score += 1.0 if role == its_role else 0.6
                        break
        if "adjective" in (word.tag, other.tag) and (subjects := themes(other)):
            score += any(it in self.options.get(theme, ()) for theme in themes(word) for it in subjects)
        if word.head and other.head and word.role == other.role and word.head.tag == "verb":
            for role, fellow in word.head.dependents:
                if fellow is not word and any(
                    it in self.options.get(fellow, ()) for it in other.head.filling(role)
                ):
                    score += 0.5
        return (
            score + 0.1 * ((word.negator is None) == (other.negator is None)) + 0.1 * (word.tag == other.tag)
        )

    def rival(self, word: Word) -> Word | None:
        """A word that the text has in this word's place, and that the hypothesis does not use."""
        tag = _CLASSES.get(word.tag, word.tag)
        rivals = [
            other
            for role, neighbour in word.governors
            for host in self.options.get(neighbour, ())
            for its_role, other in host.dependents
            if its_role == role
        ]
        if word.tag in ("verb", "noun", "name"):
            rivals += [
                other
                for role, neighbour in word.dependents
                for host in self.options.get(neighbour, ())
                for its_role, other in host.governors
                if its_role == role
            ]
        rivals = [it for it in rivals if it not in self.used and _CLASSES.get(it.tag, it.tag) == tag]
        return max(rivals, key=lambda other: self.fit(word, other), default=None)
