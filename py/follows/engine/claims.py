"""A three-way verdict on one claim against a whole source."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from follows.engine import support
from follows.engine.coverage import Coverage, coverage
from follows.engine.retrieval import Passage, Search, SourceIndex
from follows.results import SURE_FROM, THREE_WAY, Explanation, Judgement, Pair, Reason, Span, Verdict

_NAMED = 5


class Claim(NamedTuple):
    """What the search found. It is small, since a judgement keeps it."""

    pair: Pair
    narrow: Passage
    wide: Passage
    rivals: tuple[Passage, ...]
    retraction: tuple[Passage, Passage] | None
    """The sentence that the claim repeats and the one that takes it back, if there is one."""
    coverage: Coverage

    @property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(dict.fromkeys([self.narrow, self.wide, *self.rivals]))


def look_up(pair: Pair, index: SourceIndex) -> Claim:
    search = Search(index, pair.hypothesis)
    taken_back = index.passage([search.best]), index.passage([min(search.best + 1, len(index.spans) - 1)])
    return Claim(
        pair,
        index.passage(search.narrow),
        index.passage(search.wide),
        tuple(index.passage(index.in_context(place)) for place in search.rivals()),
        taken_back if search.rests_on_retracted() else None,
        coverage(search),
    )


def settle(claim: Claim, read: Mapping[Passage, Judgement], weights: support.Weights | None) -> Judgement:
    """One judgement from the method's judgements of the claim's passages."""
    narrow, wide = read[claim.narrow], read[claim.wide]
    if narrow.verdict is None or wide.verdict is None:
        return wide if narrow.verdict else narrow
    chances = None
    if weights and narrow.probabilities and wide.probabilities:
        chances = support.chances(weights, claim.coverage, narrow.probabilities, wide.probabilities)
        verdict = support.decide(chances)
    else:
        verdict = wide.verdict if narrow.verdict == "neutral" else narrow.verdict
    # The narrow passage is the clearer one to show, unless only the wide one bears the verdict out.
    shown = (
        wide
        if verdict != "neutral" and _chance(narrow, verdict) < min(0.5, _chance(wide, verdict))
        else narrow
    )
    chances, passages = chances or shown.probabilities, shown.passages
    opposing: Passage = ()
    if sides := _disagreement(claim, verdict, [narrow, *(read[rival] for rival in claim.rivals)]):
        shown, passages, opposing = sides
        verdict, chances = "neutral", chances and dict.fromkeys(THREE_WAY, 1 / 3)
    return replace(
        shown,
        verdict=verdict,
        score=chances["entailment"] if chances else float(verdict == "entailment"),
        probabilities=chances,
        passages=passages,
        opposing=opposing,
        explanation=partial(_explain, claim, shown, verdict, passages, opposing),
        working=lambda: shown.working,
    )


def _chance(judgement: Judgement, verdict: Verdict) -> float:
    return judgement.probabilities[verdict] if judgement.probabilities else judgement.verdict == verdict


def _disagreement(
    claim: Claim, verdict: Verdict, readings: Sequence[Judgement]
) -> tuple[Judgement, Passage, Passage] | None:
    """A reading for the claim, the passage for it and the passage against."""
    narrow, *rivals = readings
    if verdict == "entailment":
        if claim.retraction:
            return narrow, *claim.retraction
        against = (rival for rival in rivals if _chance(rival, "contradiction") >= SURE_FROM)
        return next(((narrow, narrow.passages, rival.passages) for rival in against), None)
    if _chance(narrow, "contradiction") >= SURE_FROM:
        in_favour = (rival for rival in rivals if _chance(rival, "entailment") >= SURE_FROM)
        return next(((rival, rival.passages, narrow.passages) for rival in in_favour), None)
    return None


def _explain(
    claim: Claim, shown: Judgement, verdict: Verdict, passages: Passage, opposing: Passage
) -> Explanation:
    """A method sees only a passage, so what it finds missing gives way to what the whole source lacks."""
    found, hypothesis = claim.coverage, claim.pair.hypothesis
    reasons = [each for each in shown.reasons if each.text or each.supports == "entailment"]
    weight = max((reason.weight for reason in shown.reasons), default=1.0)
    links = tuple(link for link in shown.links if _within(link.text, passages))
    if opposing:
        statement = "a later sentence takes this back" if claim.retraction else "two passages disagree"
        reason = Reason("disagreement", statement, "neutral", weight, (*passages, *opposing))
        return Explanation(links, (reason,))
    if verdict == "entailment":
        if shown.verdict != verdict:
            statement = f"the text has {found.words - len(found.absent)} of the {found.words} content words"
            reasons.insert(0, Reason("coverage", f"{statement}, or words like them", verdict, weight))
        return shown.explanation._replace(reasons=tuple(reasons), unsupported=())
    clashes = [reason for reason in reasons if reason.supports == "contradiction" == verdict]
    strays = [word for word in found.elsewhere if passages == claim.narrow]
    missing = [
        Reason(kind, statement.format(_listed(hypothesis, spans)), "neutral", weight, (), spans)
        for kind, statement, words in (
            ("absent", "the text never mentions {}", found.absent),
            ("elsewhere", "the text has {} only outside this passage", strays),
        )
        if (spans := _phrases(hypothesis, [word.span for word in words]))
    ]
    marked = [span for reason in (*clashes, *missing) for span in reason.hypothesis]
    ordered = sorted([*missing, *reasons], key=lambda reason: reason.supports != verdict)
    return shown.explanation._replace(reasons=tuple(ordered), unsupported=_phrases(hypothesis, marked))


def _within(span: Span, passage: Passage) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in passage)


def _phrases(string: str, spans: Sequence[Span]) -> tuple[Span, ...]:
    """In order, and joined where they overlap or only a space or a hyphen parts them."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and string[joined[-1][1] : start] in ("", " ", "-"):
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return tuple(joined)


def _listed(string: str, spans: Sequence[Span]) -> str:
    quoted = list(dict.fromkeys(f"“{string[start:end]}”" for start, end in spans))
    return ", ".join(quoted[:_NAMED]) + (f" and {len(quoted) - _NAMED} more" * (len(quoted) > _NAMED))
