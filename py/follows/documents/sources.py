"""Several sources as the one plain text that the engine reads, and the way back from it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from follows.documents.reading import read_all
from follows.documents.traced import Traced, joined
from follows.engine import limits
from follows.resources import Resources
from follows.results import Explanation, Judgement, Span
from follows.text import tokens

_BETWEEN = "\n\n"


class Source(NamedTuple):
    text: str
    name: str = ""


class Quote(NamedTuple):
    """Neighbouring statements of one page of one source."""

    text: str
    """As it was read: a table's cell has its headers, and a list's item its lead-in."""
    source: str
    """Its name; empty for a single source that has none."""
    page: int | None
    spans: tuple[Span, ...]
    """In that source, as it was given."""
    document: int
    """Which of the sources, counted from 0."""
    seen: tuple[Span, ...]
    """In that source without its markup."""

    @property
    def place(self) -> str:
        return ", ".join(filter(None, [self.source, f"page {self.page}" if self.page else ""]))

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "page": self.page,
            "spans": list(map(list, self.spans)),
            "text": self.text,
        }


class Sources:
    def __init__(self, sources: Sequence[Source], resources: Resources) -> None:
        several = len(sources) > 1
        self.names = [
            name or (f"source {number}" if several else "") for number, (_, name) in enumerate(sources, 1)
        ]
        texts = [source.text for source in sources]
        self.documents = read_all(
            texts, limits.SOURCE_WORDS, "list of sources" if several else "source", resources
        )
        self._given = _BETWEEN.join(texts)
        self._given_starts = _starts(texts)
        self._statements = [
            (index, statement)
            for index, document in enumerate(self.documents)
            for statement in document.statements()
        ]
        statements = [statement.text for _, statement in self._statements]
        self.text = _BETWEEN.join(statements)
        """Each statement as a paragraph."""
        self._starts = _starts(statements)
        self._lexicon = resources.lexicon

    def mentions(self, word: str) -> bool:
        return self._lexicon.lemma(word) in self._lemmas

    @cached_property
    def _lemmas(self) -> set[str]:
        return set(map(self._lexicon.lemma, set(tokens.words(self.text.lower()))))

    def quotes(self, spans: Iterable[Span]) -> tuple[Quote, ...]:
        """What stands at these spans of `text`."""

        def place(part: tuple[int, Traced]) -> tuple[int, int | None]:
            index, words = part
            return index, self.documents[index].page((words.extent or (0, 0))[0])

        quotes = []
        for span in spans:
            for (index, page), parts in groupby(self._parts(span), place):
                document = self.documents[index]
                words = joined(*(piece for _, part in parts for piece in (" ", part)))[1:]
                # A full stop that was put in for the engine's sake is not the source's.
                words = words if words[-1:].extent else words[:-1]
                seen = tuple(document.spans(words))
                given = tuple(map(document.in_given, seen))
                quotes.append(Quote(words.text, self.names[index], page, given, index, seen))
        return tuple(quotes)

    def pointing_back(self, judgement: Judgement) -> Judgement:
        """A judgement of `text` as one of the sources as they were given, with a blank line between them."""

        def explanation() -> Explanation:
            links = (
                link._replace(text=at[0]) for link in judgement.links if (at := self._in_given([link.text]))
            )
            reasons = (reason._replace(text=self._in_given(reason.text)) for reason in judgement.reasons)
            return judgement.explanation._replace(links=tuple(links), reasons=tuple(reasons))

        return replace(
            judgement,
            pair=judgement.pair._replace(text=self._given),
            passages=self._in_given(judgement.passages),
            opposing=self._in_given(judgement.opposing),
            explanation=explanation,
            working=lambda: judgement.working,
        )

    def _in_given(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        return tuple(
            (start + self._given_starts[quote.document], end + self._given_starts[quote.document])
            for quote in self.quotes(spans)
            for start, end in quote.spans
        )

    def _parts(self, span: Span) -> list[tuple[int, Traced]]:
        start, end = span
        first, last = bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)
        parts = (
            (index, statement[max(start - at, 0) : end - at])
            for at, (index, statement) in zip(
                self._starts[first:last], self._statements[first:last], strict=False
            )
        )
        return [part for part in parts if part[1]]


def _starts(texts: Sequence[str]) -> list[int]:
    return [0, *accumulate(len(text) + len(_BETWEEN) for text in texts[:-1])]


class LatestSources:
    """Keeps the last that were read: the page checks with two methods, and rows often share a source."""

    def __init__(self, resources: Resources) -> None:
        self.read = lru_cache(maxsize=1)(partial(Sources, resources=resources))
