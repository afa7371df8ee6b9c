"""What was found in one pair, put into words and weighed by the classifier."""

from collections import defaultdict

from follows.methods.features.classifier import COLUMNS, FINDINGS, PROOFS, Floats
from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding
from follows.resources.lexicon.relations import Relation
from follows.results import Explanation, Link, Reason, Verdict

_SLIGHTEST = 0.01
_RELATIONS = {
    Relation.SAME: "same word",
    Relation.FORM: "forms of one word",
    Relation.SYNONYM: "share a sense in WordNet",
    Relation.DERIVED: "words of one family",
    Relation.ACRONYM: "a name and its initials",
    Relation.HYPERNYM: "the hypothesis is more general",
    Relation.PART_OF: "the text names a part, the hypothesis the whole",
    Relation.ENTAILS: "the text's word implies the hypothesis's",
    Relation.HYPONYM: "the hypothesis is narrower, in a downward place",
    Relation.ANTONYM: "the hypothesis denies the opposite",
    Relation.SIMILAR: "a pronoun that may stand for it",
    Relation.SPELLING: "spelt alike but for spaces",
    Relation.PHRASE: "part of a hyphenated word",
}


def explain(
    pair: Comparison, findings: list[Finding], contributions: Floats, verdict: Verdict
) -> Explanation:
    """The reasons for the verdict come first, the weightiest at the top. A weight is a change in log-odds."""
    follows, contradicts = contributions.tolist()
    counts: dict[str, float] = defaultdict(float)
    for finding in findings:
        counts[finding.name] += finding.strength
    reasons = []
    for name, statement, text, hypothesis, strength, _ in findings:
        weight, clash = (stage[COLUMNS[name]] * strength / counts[name] for stage in (follows, contradicts))
        supports: Verdict = "entailment" if weight > 0 else "neutral"
        if clash > 0 > weight and verdict == "contradiction":
            supports, weight = "contradiction", weight - clash
        reasons.append(Reason(name.replace("_", " "), statement, supports, abs(weight), text, hypothesis))
    if counts.keys().isdisjoint(PROOFS):
        reasons.append(_overlap(pair, sum(follows[: -len(FINDINGS)])))
    reasons = [it._replace(weight=round(it.weight, 3)) for it in reasons if it.weight >= _SLIGHTEST]
    reasons.sort(key=lambda reason: (reason.supports != verdict, -reason.weight))

    links = tuple(
        Link(match.word.span, word.span, round(match.similarity, 6), _RELATIONS[match.relation])
        for word, match in pair.matches.items()
    )
    doubted = {span for it in findings if it.name.endswith("clash") for span in it.hypothesis}
    doubted |= {word.span for word in pair.hypothesis if word not in pair.matches and word.kind != "pronoun"}
    return Explanation(links, tuple(reasons), () if "proved" in counts else tuple(sorted(doubted)))


def _overlap(pair: Comparison, weight: float) -> Reason:
    """The measures of the pair as a whole move together, so they make one reason."""
    found, total = len(pair.matches), len(pair.hypothesis)
    share = "none" if not found else "each" if found == total else f"{found}"
    statement = f"the text has a match for {share} of the hypothesis's {total} key words"
    if total < 2:
        statement = f"the text has {'a' if found else 'no'} match for a key word of the hypothesis"
    if found == total > 0:
        statement += ", though no proof was found"
    theirs = tuple(sorted({match.word.span for match in pair.matches.values()}))
    ours = tuple(word.span for word in pair.matches)
    return Reason("overlap", statement, "entailment" if weight > 0 else "neutral", abs(weight), theirs, ours)
