"""Checking a summary or an answer against its sources, one sentence at a time."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path

from follows.documents.claims import Claim, claims_of
from follows.documents.findings import Finding
from follows.documents.reading import read_all
from follows.documents.sources import LatestSources, Source
from follows.engine import judge_claims, limits
from follows.errors import FollowsError
from follows.methods import METHODS, get_method
from follows.resources import Resources
from follows.resources.disk import Folder, open_resources
from follows.resources.network import ModelUnavailableError
from follows.results import Judgement, Pair, Span

__all__ = ["DEFAULT_METHOD", "Check", "Finding", "check", "check_method"]

DEFAULT_METHOD = "neural"
_FILE_NAME = re.compile(r"\S{1,300}\.(?:pdf|docx|txt|md|html?)", re.I)

Text = str | PathLike[str]
"""A string is the text itself, and a path is a file."""


class Check:
    """The claims of one answer and their sources, read and ready. Input past a limit is refused at once."""

    def __init__(self, sources: Sequence[Source], claims: str, method: str, resources: Resources) -> None:
        check_method(method)
        self._method, self._resources = method, resources
        (self._answer,) = read_all([claims], limits.TEXT_WORDS, "list of claims", resources)
        # Far too many are refused before each is parsed.
        if len(self._answer.sentences) > 2 * limits.HYPOTHESES:
            limits.check_count(len(self._answer.sentences), "claims")
        self.sources = resources.shared(LatestSources).read(tuple(sources))
        self.claims = claims_of(self._answer, self.sources.mentions, resources)
        numbered = [index for index, claim in enumerate(self.claims) if claim.reading]
        limits.check_count(len(numbered), "claims")
        self.ids = {index: str(number) for number, index in enumerate(numbered, 1)}
        """The number of each sentence that is a claim."""

    def refuse_if_empty(self) -> None:
        """An empty side is a person's slip. In a pipeline's row, it is a result."""
        if not self.sources.text:
            raise FollowsError("The source has no words; give the text that the claims should follow from.")
        if not self.claims:
            raise FollowsError("There are no claims; give at least one sentence to check.")

    def __iter__(self) -> Iterator[Finding]:
        """One finding a sentence, each worked out when it is asked for."""
        return map(self.finding, range(len(self.claims)))

    def finding(self, index: int) -> Finding:
        claim = self.claims[index]
        span = self._answer.in_given(claim.seen)
        if claim.reading is None:
            unjudged = Judgement(Pair("", claim.text), self._method, None, None, "")
            return Finding(claim.text, span, unjudged, is_claim=False)
        pair = Pair(self.sources.text, claim.reading.text, self.ids[index])
        try:
            (judgement,) = judge_claims([pair], self._method, self._resources)
        except ModelUnavailableError as error:
            raise ModelUnavailableError(
                f'{error} Or check with --method features (in Python, method="features").'
            ) from None
        return Finding(
            claim.text,
            span,
            self.sources.pointing_back(judgement),
            quotes=self.sources.quotes(judgement.passages),
            opposing=self.sources.quotes(judgement.opposing),
            marks=_marks(claim, judgement.unsupported),
        )


def _marks(claim: Claim, unsupported: Sequence[Span]) -> tuple[Span, ...]:
    """Spans of a claim's reading, as spans of its text. Words from its lead-in have none."""
    if claim.reading is None or claim.reading.text == claim.text:
        return tuple(unsupported)
    first, last = claim.seen
    extents = (claim.reading[start:end].extent for start, end in unsupported)
    within = ((max(start, first), min(end, last)) for start, end in filter(None, extents))
    return tuple(dict.fromkeys((start - first, end - first) for start, end in within if start < end))


def check_method(method: str) -> None:
    if callable(method) or not get_method(method).three_way:
        name = getattr(method, "__name__", method)
        able = ", ".join(name for name, each in METHODS.items() if each.three_way)
        raise FollowsError(f"{name} cannot tell a contradiction from a match; check with one of {able}.")


def check(
    source: Text | Iterable[Text] | Mapping[str, Text],
    claims: Text | Sequence[str],
    method: str = DEFAULT_METHOD,
    *,
    vectors: Folder = None,
    model: Folder = None,
) -> list[Finding]:
    """Split `claims` into sentences, and say of each whether the source supports it.

    Several sources come as a list, or as a dict by name. A string is plain text, Markdown or HTML, and a
    `Path` is a file of those, or a PDF or a Word file.
    """
    if isinstance(source, Mapping):
        sources = [Source(_text(text), str(name)) for name, text in source.items()]
    else:
        texts = source if isinstance(source, Iterable) and not isinstance(source, str | bytes) else [source]
        sources = [Source(_text(text), "" if isinstance(text, str) else str(text)) for text in texts]
    is_list = isinstance(claims, Sequence) and not isinstance(claims, str | bytes)
    answer = "\n\n".join(map(_text, claims)) if is_list else _text(claims)  # type: ignore[arg-type]
    checking = Check(sources, answer, method, open_resources(vectors, model))
    checking.refuse_if_empty()
    return list(checking)


def _text(given: object) -> str:
    if isinstance(given, str):
        if _FILE_NAME.fullmatch(given):
            raise FollowsError(f"A string is the text itself; to read the file, give Path({given!r}).")
        return given
    if not isinstance(given, PathLike):
        raise FollowsError(f"Give each source and the claims as a string or a Path, not {given!r:.60}.")
    from follows.documents.formats import file_text

    with Path(given).open("rb") as file:
        text, note = file_text(file, str(given))
    if note:
        warnings.warn(note, stacklevel=3)
    return text
