"""The evidence for and against a hypothesis. Each unit is a module with FEATURES and `examine(pair)`."""

from typing import NamedTuple

from follows.methods.batch import Batch
from follows.methods.features.crossing import Alignment, align
from follows.methods.features.evidence import (
    comparatives,
    connectives,
    constructions,
    dates,
    exchanges,
    factivity,
    hypernymy,
    matching,
    modality,
    names,
    negation,
    numbers,
    opposites,
    overlap,
    paraphrases,
    places,
    quantifiers,
    relatives,
    roles,
    support,
    ties,
    word_forms,
)
from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Evidence, Feature, as_evidence
from follows.results import Span
from follows.syntax import Parser

# Those that match further words come first, then those that judge the matches.
_UNITS = (
    *(word_forms, paraphrases, places, names, numbers, dates, comparatives, relatives),
    *(exchanges, roles, constructions, connectives, opposites, negation, modality, factivity),
    *(quantifiers, hypernymy, support),
)

KINDS: dict[Feature, str] = {
    feature: unit.__name__.rpartition(".")[2].replace("_", " ")
    for unit in (*_UNITS, ties, overlap)
    for feature in unit.FEATURES
}
"""Every feature, with the name of its unit."""


GENERAL = frozenset({*overlap.FEATURES, ties.AGREES})
"""Features that only say that the two sentences match. They name no words, and make one reason together."""


class Findings(NamedTuple):
    evidence: list[Evidence]
    setting: overlap.Setting
    measures: tuple[float, ...]
    supported: list[tuple[Span, Span]]
    """The key words of the hypothesis that the text supports, each with the word that does."""
    unsupported: list[Span]
    alignment: Alignment


def gather(batch: Batch) -> list[Findings]:
    parse, lexicon = batch.resources.shared(Parser).parse, batch.resources.lexicon
    rarities, starts = overlap.rarities(batch.hypotheses.rows), batch.hypotheses.starts.tolist()
    findings = []
    for pair, alignment, grid, start in zip(batch.pairs, align(batch), batch.grids(), starts, strict=True):
        comparison = Comparison(parse(pair.text), parse(pair.hypothesis), alignment, grid, lexicon)
        _examine(comparison, alignment)
        supported, unsupported = overlap.key_words(comparison)
        findings.append(
            Findings(
                [
                    Evidence(it.feature) if it.feature in GENERAL else as_evidence(it)
                    for it in comparison.found
                ],
                overlap.setting(comparison),
                overlap.measures(comparison, supported, unsupported, rarities[start : start + grid.shape[1]]),
                [(word.span, other.span) for word, other in supported.items()],
                [word.span for word in unsupported],
                alignment,
            )
        )
    return findings


def _examine(pair: Comparison, alignment: Alignment) -> None:
    if not matching.match_sentence(pair):
        matching.match_words(pair, alignment.relations.T.tolist())
        opposites.match_listed(pair)
        hypernymy.match_general(pair)
        for unit in _UNITS:
            unit.examine(pair)
    overlap.examine(pair)
