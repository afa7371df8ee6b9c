"""A parsed pair with its words matched, which the units of evidence read and add to."""

from typing import TYPE_CHECKING

from follows.methods.features.evidence.feature import Feature, Note
from follows.methods.features.evidence.paths import STRUCTURAL, mentions, themes
from follows.methods.features.evidence.syllogisms import kinds_of
from follows.syntax.word import CONTENT, Word

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from follows.methods.features.crossing import Alignment
    from follows.resources.lexicon import Lexicon

SUPPORTING = frozenset({"same", "acronym", "synonym", "derived", "wider", "whole"})
_MOST_TIES = 12
"""Only so many of a word's ties help to choose its match, or a long list would take cubic time."""
CLASSES = {"name": "noun", "pronoun": "noun"}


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
        self.found: list[Note] = []
        self._generalises = text[-1].sentence > 0 or any(word.form in ("all", "every") for word in text)
        self.best = alignment.best
        self.linked = {(match.text, match.hypothesis): match.strength for match in alignment.matches}

    def note(
        self, feature: Feature, hypothesis: Word | tuple[Word, ...], text: Word | tuple[Word, ...] = ()
    ) -> None:
        ours = hypothesis if isinstance(hypothesis, tuple) else (hypothesis,)
        self.found.append(Note(feature, ours, text if isinstance(text, tuple) else (text,)))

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

    def arguments(self, verb: Word) -> list[tuple[str, Word]]:
        """The matched words that have a part in a verb's event and are still to be placed, subject first."""
        ties = [tie for tie in verb.dependents if tie[0] not in STRUCTURAL and tie[1] in self.match]
        return sorted(
            (tie for tie in ties if tie[1] not in self.placed), key=lambda tie: tie[0] != verb.subject_role
        )

    def supported(self, word: Word) -> bool:
        return self.kind.get(word) in SUPPORTING

    def narrow(self, word: Word, options: list[Word]) -> None:
        """Bind a repeated word to the mentions that proved right, so that its other ties are tested there."""
        self.options[word] = options
        if self.match[word] not in options:
            self.used.discard(self.match[word])
            self.match[word] = max(options, key=lambda other: self.fit(word, other))
            self.used.update(self.match.values())

    def fit(self, word: Word, other: Word) -> float:
        """How well a word of the text stands where a word of the hypothesis does."""
        score = self.linked.get((other.token, word.token), -0.3) + 0.3
        for ours, theirs in ((word.dependents, other.dependents), (word.governors, other.governors)):
            for role, neighbour in ours[:_MOST_TIES]:
                options = self.options.get(neighbour, ())
                for its_role, candidate in theirs[:_MOST_TIES] if options else ():
                    if candidate in options or any(it in options for it in candidate.aliases):
                        score += 1.0 if role == its_role else 0.6
                        break
        if "adjective" in (word.tag, other.tag) and (subjects := themes(other)):
            score += any(it in self.options.get(theme, ()) for theme in themes(word) for it in subjects)
        if word.head and other.head and word.role == other.role and word.head.tag == "verb":
            fellows = other.head.dependents[:_MOST_TIES]
            for role, fellow in word.head.dependents[:_MOST_TIES]:
                options = self.options.get(fellow, ()) if fellow is not word else ()
                score += 0.5 * any((role, it) in fellows for it in options)
        same_polarity = (word.negator is None) == (other.negator is None)
        return score + 0.1 * same_polarity + 0.1 * (word.tag == other.tag)

    def rival(self, word: Word) -> Word | None:
        """A word that the text has in this word's place, and that the hypothesis does not use."""
        tag = CLASSES.get(word.tag, word.tag)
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
        rivals = [it for it in rivals if it not in self.used and CLASSES.get(it.tag, it.tag) == tag]
        return max(rivals, key=lambda other: self.fit(word, other), default=None)
