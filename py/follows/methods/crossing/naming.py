"""What to call a link that WordNet does not explain, or explains by a reading that does not fit."""

from difflib import SequenceMatcher

from follows.methods.crossing.cells import Cells
from follows.methods.crossing.words import Kind
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.relations import Relation
from follows.text.spelling import fold

_SIMILAR_FROM = 0.35
_INTERCHANGEABLE_FROM = 0.7
_MISSPELT_FROM = 0.8
_EXCLUSIVE_CATEGORIES = ("noun.animal", "noun.plant", "noun.food", "noun.artifact", "noun.body")


def unlisted_relation(cells: Cells, cell: int, lexicon: Lexicon) -> Relation:
    column, row = cells.columns.item(cell), cells.rows.item(cell)
    kinds = cells.text.kinds.item(column), cells.hypothesis.kinds.item(row)
    if min(kinds) < Kind.NUMBER:
        return Relation.SIMILAR
    one, other = cells.text.words[column], cells.hypothesis.words[row]
    if Kind.NUMBER not in kinds and _misspelt(fold(one), fold(other), lexicon):
        return Relation.SPELLING
    if kinds == (Kind.CAPITALISED, Kind.CAPITALISED):
        return Relation.OTHER_NAME
    similarity = cells.similarities.item(cell)
    if similarity < _SIMILAR_FROM:
        return Relation.OTHER_WORD
    if _extends(fold(one), fold(other)):
        return Relation.DERIVED
    if similarity < _INTERCHANGEABLE_FROM and _of_one_category(one, other, lexicon):
        return Relation.SIBLING
    return Relation.SIMILAR


def _misspelt(one: str, other: str, lexicon: Lexicon) -> bool:
    """Short names (Maria, Mario), known words (Austria, Australia) and codes differ on purpose."""
    return (
        min(len(one), len(other)) > 5
        and one[0] == other[0]
        and abs(len(one) - len(other)) < 3
        and (one + other).isalpha()
        and not (one in lexicon and other in lexicon)
        and SequenceMatcher(None, one, other).ratio() >= _MISSPELT_FROM
    )


def _extends(one: str, other: str) -> bool:
    """Extinct and extinction, but not harm and harmless."""
    stem, longer = sorted((one, other), key=len)
    return len(stem) > 4 and longer.startswith(stem) and "less" not in longer[len(stem) :]


def _of_one_category(one: str, other: str, lexicon: Lexicon) -> bool:
    """Guitar and flute: concrete things of one class, too far apart in WordNet to be cousins."""
    firsts = lexicon.senses(one)[:1] + lexicon.senses(other)[:1]
    if len(firsts) < 2 or any(lexicon.wordnet.broad[sense] for sense in firsts):
        return False
    ours, theirs = map(lexicon.category, firsts)
    return ours == theirs and ours in _EXCLUSIVE_CATEGORIES
