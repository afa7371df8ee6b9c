"""All that the page draws for one judgement. Words are named by keys such as "t12": side and start."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from follows.methods.batch import Batch
from follows.methods.sentences import Sentences
from follows.render import wording
from follows.render.words import JudgedWords, Word, covered, keyed
from follows.render.workings import Drawing, drawing
from follows.resources import Resources
from follows.results import THREE_WAY, Judgement, Span, Verdict
from follows.settings import Settings
from follows.text.tokens import Token

_CONTEXT_CHARACTERS = 70
# As a share of the greatest weight.
_WEIGHTY = 0.3


class Link(TypedDict):
    text: int
    hypothesis: int
    similarity: float
    relation: str


class Reason(TypedDict):
    statement: str
    supports: Verdict
    weight: float
    words: list[str]
    top: bool
    """Whether it stands under the headline."""


class Passage(TypedDict):
    before: str
    text: str
    after: str
    place: float


class Probability(TypedDict):
    verdict: Verdict
    value: float
    chance: str


class Detail(Drawing):
    text: list[Word]
    hypothesis: list[Word]
    links: list[Link]
    reasons: list[Reason]
    objections: dict[str, Verdict]
    """By word key, the verdict of a weighty reason against entailment."""
    passages: list[Passage]
    opposing: list[Passage]
    unsupported: list[str]
    """Phrases of the hypothesis that a long text does not bear out."""
    signature: str
    probabilities: list[Probability]


def detail(judgement: Judgement, resources: Resources, settings: Settings) -> Detail | None:
    """`settings` are those that the method was given."""
    if judgement.verdict is None:
        return None
    words, pair = JudgedWords(judgement), judgement.pair
    if judgement.passages:
        # Imported here, since a first verdict on a short text does not wait for the search's modules.
        from follows.engine.passages import passage_text

        pair = pair._replace(text=passage_text(pair.text, judgement.passages))
    batch, reasons, chances = (
        Batch([pair], resources, settings),
        _reasons(judgement, words),
        judgement.probabilities,
    )
    return {
        **drawing(judgement, batch.hypotheses),
        "text": _words("t", words.text, batch.texts),
        "hypothesis": _words("h", words.hypothesis, batch.hypotheses),
        "links": [
            Link(text=text, hypothesis=hypothesis, similarity=round(similarity, 4), relation=relation)
            for text, hypothesis, similarity, relation in words.links
        ],
        "reasons": reasons,
        "objections": _objections(reasons),
        "passages": [_in_context(judgement.pair.text, span) for span in judgement.passages],
        "opposing": [_in_context(judgement.pair.text, span) for span in judgement.opposing],
        "unsupported": [pair.hypothesis[start:end] for start, end in judgement.unsupported],
        "signature": judgement.signature,
        "probabilities": [
            {"verdict": name, "value": round(chances[name], 4), "chance": wording.chance(chances[name])}
            for name in THREE_WAY
            if chances
        ],
    }


def _words(side: str, words: Sequence[Token], sentences: Sentences) -> list[Word]:
    pack, drawn = sentences.pack, keyed(side, words)
    for one, row in zip(drawn, sentences.rows.tolist(), strict=True):
        if row == pack.no_row:
            one["vector"] = "none"
            continue
        if pack.words[row] != one["text"]:
            one["form"] = pack.words[row]
        if pack.estimated[row]:
            one["vector"] = "estimated"
    return drawn


def _reasons(judgement: Judgement, words: JudgedWords) -> list[Reason]:
    def keys(side: str, row: Sequence[Token], spans: Iterable[Span]) -> list[str]:
        return [f"{side}{row[place].start}" for span in spans for place in covered(row, span)]

    return [
        {
            "statement": reason.statement[:1].upper() + reason.statement[1:],
            "supports": reason.supports,
            "weight": round(reason.weight, 3),
            "words": keys("t", words.text, reason.text) + keys("h", words.hypothesis, reason.hypothesis),
            "top": reason in wording.top_reasons(judgement),
        }
        for reason in judgement.reasons
    ]


def _objections(reasons: list[Reason]) -> dict[str, Verdict]:
    """The words of the weighty reasons against entailment, each with the verdict that it points to."""
    least = max((reason["weight"] for reason in reasons), default=0) * _WEIGHTY
    against = [r for r in reasons if r["supports"] != "entailment" and r["weight"] >= least]
    return {key: reason["supports"] for reason in reversed(against) for key in reason["words"]}


def _in_context(text: str, span: Span) -> Passage:
    start, end = span
    before, after = text[max(0, start - _CONTEXT_CHARACTERS) : start], text[end : end + _CONTEXT_CHARACTERS]
    if start > _CONTEXT_CHARACTERS:
        before = "… " + before.partition(" ")[2]
    if len(text) - end > _CONTEXT_CHARACTERS:
        after = after.rpartition(" ")[0] + " …"
    return {"before": before, "text": text[start:end], "after": after, "place": round(start / len(text), 3)}
