"""The classifier's contributions for one pair, put into words."""

from collections import Counter
from collections.abc import Iterable

from follows.methods.features.evidence import GENERAL, KINDS, Findings, dates, numbers
from follows.methods.features.evidence.classifier import COLUMNS, MEASURES, Floats
from follows.methods.features.evidence.feature import Evidence, Feature, Mention
from follows.methods.features.evidence.overlap import FLAWLESS, SOUND
from follows.results import Reason, Span, Verdict

_SLIGHTEST = 0.01
_PLAIN_CLASH = 2.0
"""From this contribution on, a clash is said to favour contradiction even if the verdict is another."""


def reasons(findings: Findings, contributions: Floats, verdict: Verdict) -> tuple[Reason, ...]:
    """Those for the verdict first, the weightiest at the top. A weight is a change in log-odds."""
    follows, contradicts = (
        {name: row[column] for name, column in COLUMNS.items()} for row in contributions.tolist()
    )
    evidence = _merge_lists(findings.evidence)
    counts = Counter(piece.feature for piece in evidence)
    weights = {piece: abs(follows[piece.feature.name]) / counts[piece.feature] for piece in evidence}
    overlap = sum(follows[name] for name in MEASURES)
    # What a pair loses by having objections at all is shared among them.
    for feature, stances in ((FLAWLESS, ("doubt", "against", "clash")), (SOUND, ("against", "clash"))):
        objections = {piece: weight for piece, weight in weights.items() if piece.feature.stance in stances}
        total = sum(objections.values()) + _SLIGHTEST * len(objections)
        for piece, weight in objections.items():
            weights[piece] -= follows[feature.name] * (weight + _SLIGHTEST) / total
        if not objections and feature not in counts:
            overlap += follows[feature.name]
    found: dict[str, Reason] = {}
    for piece, weight in weights.items():
        if _is_general(piece):
            overlap += weight
            continue
        clash = contradicts[piece.feature.name] / counts[piece.feature]
        supports: Verdict = "entailment" if piece.feature.stance == "for" else "neutral"
        if piece.feature.stance == "clash" and (verdict == "contradiction" or clash > _PLAIN_CLASH):
            supports, weight = "contradiction", weight + clash
        reason = Reason(
            KINDS[piece.feature],
            piece.statement,
            supports,
            weight,
            _spans(piece.text),
            _spans(piece.hypothesis),
        )
        earlier = found.get(reason.statement)
        found[reason.statement] = earlier._replace(weight=earlier.weight + weight) if earlier else reason
    every = (*found.values(), _of_overlap(findings, set(counts), overlap))
    kept = [
        reason._replace(weight=round(reason.weight, 3)) for reason in every if reason.weight >= _SLIGHTEST
    ]
    return tuple(sorted(kept, key=lambda reason: (reason.supports != verdict, -reason.weight)))


def _merge_lists(evidence: list[Evidence]) -> list[Evidence]:
    """One statement can list several words: nothing supports "history" and "library"."""
    listed: dict[Feature, tuple[Mention, ...]] = {}
    for piece in evidence:
        if not piece.text and piece.feature.wording.endswith("{h}"):
            listed[piece.feature] = listed.get(piece.feature, ()) + piece.hypothesis
    rest = [piece for piece in dict.fromkeys(evidence) if piece.text or piece.feature not in listed]
    return [*rest, *(Evidence(feature, words, ()) for feature, words in listed.items())]


def _is_general(piece: Evidence) -> bool:
    """Whether it says no more than that the two sentences match."""
    if piece.feature in (numbers.AGREES, dates.AGREES):
        return piece.text[-1].quoted == piece.hypothesis[-1].quoted
    return piece.feature in GENERAL


def _of_overlap(findings: Findings, features: set[Feature], weight: float) -> Reason:
    """The features of the pair as a whole move together, so they make one reason."""
    matched, missing = findings.supported, findings.unsupported
    ours = tuple(span for span, _ in matched)
    share = f"{len(matched)} of the {len(matched) + len(missing)} key words of the hypothesis"
    if not matched:
        statement = "the text supports none of the key words of the hypothesis"
    elif weight <= 0:
        statement = f"the text supports only {share}" if missing else "the wording differs a good deal"
    elif FLAWLESS in features:
        statement = FLAWLESS.wording
    else:
        statement = f"the text has {share if missing else 'every key word of the hypothesis'}"
        statement += f", and {SOUND.wording}" if SOUND in features else ""
    if weight <= 0:
        return Reason("overlap", statement, "neutral", -weight, (), tuple(missing) or ours)
    return Reason(
        "overlap", statement, "entailment", weight, tuple(sorted({span for _, span in matched})), ours
    )


def _spans(mentions: Iterable[Mention]) -> tuple[Span, ...]:
    return tuple(sorted({mention.span for mention in mentions}))
