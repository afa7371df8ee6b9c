"""The evidence for and against a hypothesis. Each unit is a module with FEATURES and `examine(pair)`."""

from typing import NamedTuple

from follows.aligners.crossing import Alignment, align
from follows.batch import Batch
from follows.evidence import (
    comparatives,
    constructions,
    dates,
    factivity,
    hypernymy,
    modality,
    names,
    negation,
    numbers,
    opposites,
    overlap,
    quantifiers,
    roles,
    support,
    relatives,
    paraphrases,
    connectives,
    ties,
    places,
    word_forms,
)
from follows.evidence.comparison import Comparison
from follows.evidence.feature import Evidence, Feature
from follows.syntax import Parser
from follows.syntax.word import Word

# Those that match further words come first, then those that judge the matches.
_UNITS = (
    *(word_forms, paraphrases, places, names, numbers, dates, comparatives, relatives),
    *(
        roles,
        constructions,
        connectives,
        opposites,
        negation,
        modality,
        factivity,
        quantifiers,
        hypernymy,
        support,
        overlap,
    ),
)

KINDS: dict[Feature, str] = {
    feature: unit.__name__.rpartition(".")[2].replace("_", " ")
    for unit in (*_UNITS, ties)
    for feature in unit.FEATURES
}
"""Every feature, with the name of its unit."""


class Findings(NamedTuple):
    evidence: list[Evidence]
    setting: overlap.Setting
    measures: tuple[float, ...]
    supported: dict[Word, Word]
    """The key words of the hypothesis that the text supports, each with the word that does."""
    unsupported: list[Word]
    alignment: Alignment


def gather(batch: Batch) -> list[Findings]:
    parse, lexicon = batch.resources.shared(Parser).parse, batch.resources.lexicon
    findings = []
    for pair, alignment, grid in zip(batch.pairs, align(batch), batch.grids(), strict=True):
        comparison = Comparison(parse(pair.text), parse(pair.hypothesis), alignment, grid, lexicon)
        opposites.match_listed(comparison)
        hypernymy.match_general(comparison)
        for unit in _UNITS:
            unit.examine(comparison)
        words = overlap.key_words(comparison)
        measures = overlap.measures(comparison, *words)
        findings.append(Findings(comparison.found, overlap.setting(comparison), measures, *words, alignment))
    return findings
