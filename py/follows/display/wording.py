"""A judgement's numbers and reasons in words."""

from follows.results import Judgement

NOT_THE_NETWORKS = "The network gives no reasons; this evidence was weighed beside it:"
_MOST_REASONS = 3


def reason_lines(judgement: Judgement) -> list[str]:
    """The reasons that the page shows under its headline."""
    return [
        f"{'but ' * (reason.supports != judgement.verdict)}{reason.statement}"
        for reason in judgement.reasons[:_MOST_REASONS]
    ]


def certainty(judgement: Judgement) -> str:
    """The method's name, with the probability that it gives its verdict if it has one."""
    if not judgement.verdict or not judgement.probabilities:
        return judgement.method
    return f"{judgement.method}, {min(judgement.probabilities[judgement.verdict], 0.99):.0%}"


def score_text(judgement: Judgement) -> str:
    if judgement.score is None:
        return ""
    score = f"{judgement.score:z.3f}"
    if judgement.probabilities:
        return f"{score}, the probability of entailment"
    if judgement.threshold is None:
        return f"{score}, ranked against the other hypotheses"
    side = "above" if judgement.score > judgement.threshold else "not above"
    return f"{score}, {side} {judgement.threshold:.3g}"
