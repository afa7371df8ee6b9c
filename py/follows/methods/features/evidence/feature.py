"""The things that the classifier weighs, and their occurrences in a pair."""

from typing import Literal, NamedTuple

from follows.results import Span
from follows.syntax.word import Word

Stance = Literal["for", "doubt", "against", "clash"]


class Feature(NamedTuple):
    name: str
    stance: Stance
    """Which way its weight may go. Only "for" can favour entailment and only "clash" contradiction.
    A "doubt" is an objection that correct paraphrases often raise too."""
    wording: str
    """Its statement, with {t} and {h} for the words concerned, or {t0}, {h1} and so on for one of them."""


class Note(NamedTuple):
    """A feature and the words that it concerns, while the units are at work."""

    feature: Feature
    hypothesis: tuple[Word, ...]
    text: tuple[Word, ...]


class Mention(NamedTuple):
    """A word or a name as a statement quotes it. Unlike a Word it does not keep its whole parse alive."""

    quoted: str
    span: Span


class Evidence(NamedTuple):
    feature: Feature
    hypothesis: tuple[Mention, ...] = ()
    text: tuple[Mention, ...] = ()

    @property
    def statement(self) -> str:
        fields = {}
        for side, mentions in (("t", self.text), ("h", self.hypothesis)):
            quoted = [mention.quoted for mention in mentions]
            fields[side] = _listed(list(dict.fromkeys(quoted)))
            fields |= {f"{side}{place}": words for place, words in enumerate(quoted)}
        return self.feature.wording.format_map(fields)


def as_evidence(note: Note) -> Evidence:
    return Evidence(note.feature, tuple(map(_mention, note.hypothesis)), tuple(map(_mention, note.text)))


def name_parts(word: Word) -> list[Word]:
    """All the words of the name that this word ends, or just the word."""
    if word.tag != "name":
        return [word]
    parts = [part for part in word.filling("modifier") if part.tag == "name" and part.index < word.index]
    return [*parts, word]


def _mention(word: Word) -> Mention:
    words = [*name_parts(word), *([word.particle] if word.particle else [])]
    text = " ".join(" ".join(part.text for part in words).split())
    if word.tag not in ("name", "date") and text[1:].islower() and not text.startswith(("I ", "I'", "I’")):
        text = text.lower()
    return Mention(
        text if word.tag in ("number", "date", "name") else f"“{text}”", (words[0].start, word.end)
    )


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
