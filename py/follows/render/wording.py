"""A judgement in words, for the page, the terminal and a notebook alike."""

from collections.abc import Iterable

from follows.methods import METHODS
from follows.results import Judgement, Reason, Verdict

_SENTENCES: dict[Verdict, tuple[str, str]] = {
    "entailment": ("Follows from the text", "Unsure: it may follow"),
    "neutral": ("The text does not settle it", "Unsure: the text may not settle it"),
    "contradiction": ("Contradicts the text", "Unsure: it may contradict the text"),
    "not_entailment": ("Does not follow", "Unsure: it may not follow"),
}
SHORT_WORDS: dict[Verdict, str] = {
    "entailment": "Follows",
    "neutral": "Not settled",
    "contradiction": "Contradicts",
    "not_entailment": "Does not follow",
}
"""For where there is no room for a sentence."""
POINTS_TO: dict[Verdict, str] = {
    "entailment": "For",
    "neutral": "Leaves it open",
    "contradiction": "Points to a contradiction",
    "not_entailment": "Against",
}
"""What a reason that supports each verdict does."""
DISAGREEMENT = "Two passages disagree"
_MOST_REASONS = 3


def summary(judgement: Judgement) -> str:
    if judgement.verdict is None:
        return judgement.message or "No verdict"
    return DISAGREEMENT if judgement.opposing else _SENTENCES[judgement.verdict][judgement.unsure]


def chance(probability: float) -> str:
    """A probability is never shown as a certainty."""
    return f"{min(max(probability, 0.01), 0.99):.0%}"


def likelihood(judgement: Judgement) -> str | None:
    """The chance that the method gives its own verdict, if it gives one."""
    verdict, chances = judgement.verdict, judgement.probabilities
    return chance(chances[verdict]) if verdict and chances and not judgement.opposing else None


def certainty(judgement: Judgement) -> str:
    return ", ".join(filter(None, [judgement.method, likelihood(judgement)]))


def headline(judgements: Iterable[Judgement]) -> Judgement | None:
    """Of several methods' judgements of one pair, the one that leads."""
    able = (each for each in judgements if each.verdict and METHODS[each.method].headline)
    return max(able, key=lambda each: METHODS[each.method].headline, default=None)


def has_own_reasons(method: str) -> bool:
    return method not in METHODS or METHODS[method].own_reasons


def reasons_title(method: str) -> str:
    """The network cannot say why, so the evidence is never offered as its reasons."""
    own = has_own_reasons(method)
    return "What weighed most" if own else "Evidence weighed beside the network, which gives no reasons"


def top_reasons(judgement: Judgement) -> tuple[Reason, ...]:
    """Those that stand under a headline."""
    return judgement.reasons[:_MOST_REASONS]


def reason_lines(judgement: Judgement) -> list[str]:
    return [
        f"{'but ' * (reason.supports != judgement.verdict)}{reason.statement}"
        for reason in top_reasons(judgement)
    ]


def proof_note(judgement: Judgement) -> str:
    """A proof is found or it is not, so this says all that the score of `logic` does."""
    if judgement.method != "logic" or judgement.verdict is None:
        return ""
    return "no proof found" if judgement.verdict == "neutral" else "proved"


def score_text(judgement: Judgement) -> str:
    if (note := proof_note(judgement)) or judgement.score is None:
        return note
    score = f"{judgement.score:z.3f}"
    if judgement.probabilities:
        return f"{score}, the probability of entailment"
    if judgement.threshold is None:
        return f"{score}, ranked against the other hypotheses"
    side = "above" if judgement.score > judgement.threshold else "not above"
    return f"{score}, {side} {judgement.threshold:.3g}"
