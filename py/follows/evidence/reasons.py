"""The classifier's contributions for one pair, put into words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from follows.evidence import KINDS, Findings
from follows.evidence.classifier import COLUMNS, MEASURES, Floats
from follows.evidence.feature import Evidence, name_parts
from follows.results import Reason, Span, Verdict
from follows.syntax.word import Word

_SLIGHTEST = 0.02


def reasons(findings: Findings, contributions: Floats, verdict: Verdict) -> tuple[Reason, ...]:
    """Those for the verdict first, the weightiest at the top. A weight is a change in log-odds."""
    merged: dict[str, Reason] = {}
    for reason in (*_of_evidence(findings, contributions, verdict), _of_overlap(findings, contributions)):
        if same := merged.get(reason.statement):
            reason = same._replace(weight=same.weight + reason.weight)
        merged[reason.statement] = reason._replace(weight=round(reason.weight, 3))
    kept = [reason for reason in merged.values() if reason.weight >= _SLIGHTEST]
    return tuple(sorted(kept, key=lambda reason: (reason.supports != verdict, -reason.weight)))


def _of_evidence(findings: Findings, contributions: Floats, verdict: Verdict) -> Iterator[Reason]:
    grouped: dict[str, list[Evidence]] = defaultdict(list)
    for evidence in findings.evidence:
        grouped[evidence.feature.name].append(evidence)
    for name, pieces in grouped.items():
        feature = pieces[0].feature
        follows, contradicts = contributions[:, COLUMNS[name]].tolist()
        supports: Verdict = "entailment" if feature.stance == "for" else "neutral"
        if feature.stance == "clash" and contradicts > 0 and (verdict == "contradiction" or contradicts > 2):
            supports = "contradiction"
        weight = abs(follows) + contradicts * (supports == "contradiction")
        if not feature.wording.count("{t") and feature.wording.endswith("{h}"):
            # One statement can list all the words: nothing supports "history" and "library".
            pieces = [Evidence(feature, tuple(word for piece in pieces for word in piece.hypothesis), ())]
        for piece in pieces:
            spans = _spans(piece.text), _spans(piece.hypothesis)
            yield Reason(KINDS[feature], piece.statement, supports, weight / len(pieces), *spans)


def _of_overlap(findings: Findings, contributions: Floats) -> Reason:
    """The similarity measures move together, so they make one reason."""
    weight = float(sum(contributions[0, COLUMNS[name]] for name in MEASURES))
    matched, missing = findings.supported, findings.unsupported
    total = len(matched) + len(missing)
    if not matched:
        statement = "the text has none of the key words of the hypothesis"
    elif not missing:
        statement = "the text covers every key word of the hypothesis"
        statement += "" if weight > 0 else ", but in very different wording"
    else:
        statement = (
            f"the text covers {'only ' * (weight < 0)}{len(matched)} of the hypothesis's {total} key words"
        )
    if weight > 0:
        return Reason("overlap", statement, "entailment", weight, _spans(matched.values()), _spans(matched))
    return Reason("overlap", statement, "neutral", -weight, (), _spans(missing))


def _spans(words: Iterable[Word]) -> tuple[Span, ...]:
    return tuple(sorted({part.span for word in words for part in name_parts(word)}))
