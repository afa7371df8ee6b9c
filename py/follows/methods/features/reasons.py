"""What was found in one pair, put into words and weighed by the classifier."""

from collections import defaultdict

from follows.methods.features.classifier import CLASHES, COLUMNS, FINDINGS, PROOFS, Floats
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
    Relation.ENTAILS: "the word of the text implies the other",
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
    clash = next((it for it in findings if it.excludes or it.name == "contradicted"), None)
    reasons = []
    for it in findings:
        weight = follows[COLUMNS[it.name]] * it.strength / counts[it.name]
        supports: Verdict = "entailment" if weight > 0 else "neutral"
        if it is clash and verdict == "contradiction":
            supports = verdict
            weight -= contradicts[COLUMNS["exclusive"]] + contradicts[COLUMNS["contradicted"]]
        # An objection is shown even where others have left it nothing to weigh.
        weight = max(round(abs(weight), 3), _SLIGHTEST)
        if it.name != "right_direction" or verdict == "entailment":
            supports = verdict if it.name == "right_direction" else supports
            reasons.append(
                Reason(it.name.replace("_", " "), it.statement, supports, weight, it.text, it.hypothesis)
            )
    if counts.keys().isdisjoint(PROOFS):
        reasons.append(_overlap(pair, sum(follows[: -len(FINDINGS)])))
    reasons.sort(key=lambda reason: (reason.supports != verdict, -reason.weight))

    links = tuple(
        Link(match.word.span, word.span, round(match.similarity, 6), _RELATIONS[match.relation])
        for word, match in pair.matches.items()
    )
    doubted = {span for it in findings if it.excludes or it.name in CLASHES for span in it.hypothesis}
    doubted |= {word.span for word in pair.hypothesis if word not in pair.matches and word.kind != "pronoun"}
    return Explanation(links, tuple(reasons), () if "proved" in counts else tuple(sorted(doubted)))


def _overlap(pair: Comparison, weight: float) -> Reason:
    """The measures of the pair as a whole move together, so they make one reason."""
    found, total = len(pair.matches), len(pair.hypothesis)
    share = "none" if not found else "each" if found == total else f"{found}"
    statement = f"a match was found for {share} of the {total} key words of the hypothesis"
    if total < 2:
        statement = f"{'a' if found else 'no'} match was found for a key word of the hypothesis"
    if found == total > 0:
        statement += ", but no proof"
    theirs = tuple(sorted({match.word.span for match in pair.matches.values()}))
    ours = tuple(word.span for word in pair.matches)
    supports: Verdict = "entailment" if weight > 0 else "neutral"
    return Reason("overlap", statement, supports, max(round(abs(weight), 3), _SLIGHTEST), theirs, ours)
