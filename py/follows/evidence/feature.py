"""The things that the classifier weighs, and their occurrences in a pair."""

from typing import Literal, NamedTuple

from follows.syntax.word import Word

Stance = Literal["for", "doubt", "against", "clash"]


class Feature(NamedTuple):
    name: str
    stance: Stance
    """Which way its weight may go. Only "for" can favour entailment and only "clash" contradiction.
    A "doubt" is an objection that correct paraphrases often raise too."""
    wording: str
    """Its statement, with {t} and {h} for the words concerned, or {t0}, {h1} and so on for one of them."""


class Evidence(NamedTuple):
    feature: Feature
    hypothesis: tuple[Word, ...]
    text: tuple[Word, ...]

    @property
    def statement(self) -> str:
        fields = {}
        for side, words in (("t", self.text), ("h", self.hypothesis)):
            quoted = [_quote(word) for word in words]
            fields[side] = _listed(list(dict.fromkeys(quoted)))
            fields |= {f"{side}{place}": words for place, words in enumerate(quoted)}
        return self.feature.wording.format_map(fields)


def name_parts(word: Word) -> list[Word]:
    """All the words of the name that this word ends, or just the word."""
    if word.tag != "name":
        return [word]
    parts = [part for part in word.filling("modifier") if part.tag == "name" and part.index < word.index]
    return [*parts, word]


def _quote(word: Word) -> str:
    words = [*name_parts(word), *([word.particle] if word.particle else [])]
    text = " ".join(" ".join(part.text for part in words).split())
    if word.tag not in ("name", "date") and text[1:].islower() and not text.startswith(("I ", "I'", "I’")):
        text = text.lower()
    return text if word.tag in ("number", "date", "name") else f"“{text}”"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
