"""All that the page draws for one judgement. Words are named by keys such as "t12": side and start."""

from collections.abc import Iterable, Sequence

from follows.batch import Batch, Sentences
from follows.pictures.words import JudgedWords, covered
from follows.pictures.workings import WORKINGS, Data
from follows.resources import Resources
from follows.results import THREE_WAY, Judgement, Span
from follows.settings import Settings
from follows.text.tokens import Token
from follows.vectors import Vectors

_CONTEXT_CHARACTERS = 70
# As a share of the greatest weight.
_WEIGHTY = 0.3


def detail(judgement: Judgement, resources: Resources, settings: Settings) -> Data | None:
    if judgement.verdict is None:
        return None
    words, pair = JudgedWords(judgement), judgement.pair
    if judgement.passages:
        # Imported here, since a first verdict on a short text does not wait for the search's modules.
        from follows.passages import passage_text

        pair = pair._replace(text=passage_text(pair.text, judgement.passages))
    batch = Batch([pair], resources, Settings() if judgement.probabilities else settings)
    reasons = _reasons(judgement, words)
    data = {
        "text": _words("t", words.text, batch.texts, resources.vectors),
        "hypothesis": _words("h", words.hypothesis, batch.hypotheses, resources.vectors),
        "links": [link._asdict() | {"similarity": round(link.similarity, 4)} for link in words.links],
        "reasons": reasons,
        "objections": _objections(reasons),
        "passages": [_in_context(judgement.pair.text, span) for span in judgement.passages],
        "signature": judgement.signature,
    }
    if chances := judgement.probabilities:
        data["probabilities"] = [{"verdict": name, "value": round(chances[name], 4)} for name in THREE_WAY]
    working = WORKINGS.get(judgement.method)
    return data | working(judgement, words, batch) if working else data


def _words(side: str, words: Sequence[Token], sentences: Sentences, vectors: Vectors) -> list[Data]:
    def vector(word: Token, row: int) -> Data:
        if row == vectors.no_row:
            return {"vector": "none"}
        form = {} if vectors.words[row] == word.text else {"form": vectors.words[row]}
        return {**form, "vector": "estimated"} if vectors.estimated[row] else form

    return [
        {"text": word.text, "key": f"{side}{word.start}", **vector(word, row)}
        for word, row in zip(words, sentences.rows.tolist(), strict=True)
    ]


def _reasons(judgement: Judgement, words: JudgedWords) -> list[Data]:
    def keys(side: str, row: Sequence[Token], spans: Iterable[Span]) -> list[str]:
        return [f"{side}{row[place].start}" for span in spans for place in covered(row, span)]

    return [
        {
            "statement": reason.statement[:1].upper() + reason.statement[1:],
            "supports": reason.supports,
            "weight": round(reason.weight, 3),
            "words": keys("t", words.text, reason.text) + keys("h", words.hypothesis, reason.hypothesis),
        }
        for reason in judgement.reasons
    ]


def _objections(reasons: list[Data]) -> dict[str, str]:
    """The words of the weighty reasons against entailment, each with the verdict that it points to."""
    least = max((reason["weight"] for reason in reasons), default=0) * _WEIGHTY
    against = [r for r in reasons if r["supports"] != "entailment" and r["weight"] >= least]
    return {key: reason["supports"] for reason in reversed(against) for key in reason["words"]}


def _in_context(text: str, span: Span) -> Data:
    start, end = span
    before, after = text[max(0, start - _CONTEXT_CHARACTERS) : start], text[end : end + _CONTEXT_CHARACTERS]
    if start > _CONTEXT_CHARACTERS:
        before = "… " + before.partition(" ")[2]
    if len(text) - end > _CONTEXT_CHARACTERS:
        after = after.rpartition(" ")[0] + " …"
    return {"before": before, "text": text[start:end], "after": after, "place": round(start / len(text), 3)}
