"""How far one word of a text bears out one word of a hypothesis."""

from collections.abc import Iterator
from typing import NamedTuple

from follows.methods.features.words import Word
from follows.methods.logic.polarity import DOWN
from follows.resources.lexicon.relations import FULL_STRENGTH, RELATION_BITS, RELATION_MASK, Relation

SUPPORTED = 0.5
"""From this support on, a word counts as found."""
_SUPPORT = {
    Relation.FORM: 1.0, Relation.SYNONYM: 1.7, Relation.DERIVED: 1.3, Relation.HYPERNYM: 1.9,
    Relation.PART_OF: 1.3, Relation.ENTAILS: 1.2,
}  # fmt: skip
"""What the strength of a relation in WordNet is multiplied by. The other relations give no support."""
_MOST = 0.95
_ALIKE = 0.3
"""From this cosine on, the vectors vouch for a relation between rare senses."""


class Match(NamedTuple):
    word: Word
    """Of the text."""
    relation: Relation
    support: float
    similarity: float


def relate(
    text: list[Word], hypothesis: list[Word], codes: list[list[int]], cosines: list[list[float]]
) -> dict[Word, list[Match]]:
    """For each word of the hypothesis, every word of the text that is related to it in any way."""
    related = {
        word: list(_related(word, text, its_codes, its_cosines))
        for word, its_codes, its_cosines in zip(hypothesis, codes, cosines, strict=True)
    }
    _add_spellings(related, text)
    return related


def _related(word: Word, text: list[Word], codes: list[int], cosines: list[float]) -> Iterator[Match]:
    form = word.phrase.form
    for other, code, cosine in zip(text, codes, cosines, strict=True):
        if word.lemma == other.lemma or form == other.phrase.form:
            yield Match(other, Relation.SAME if form == other.phrase.form else Relation.FORM, 1.0, cosine)
        elif word.kind == "number":
            if other.kind == "number" and all(_within(it, word) for it in (other, *other.fillers("and"))):
                yield Match(other, Relation.ENTAILS, 1.0, cosine)
        elif (code or cosine > _ALIKE) and word.kind != "pronoun" and other.kind not in ("number", "pronoun"):
            yield Match(other, *_by_meaning(word, other, code, cosine), cosine)


def _within(theirs: Word, ours: Word) -> bool:
    a, b = theirs.phrase, ours.phrase
    return bool(
        (a.amount and b.amount and a.amount.within(b.amount)) or (a.date and b.date and a.date.within(b.date))
    )


def _by_meaning(word: Word, other: Word, code: int, cosine: float) -> tuple[Relation, float]:
    know, pos = word.sentence.know, word.phrase.pos
    relation, strength = Relation(code & RELATION_MASK), (code >> RELATION_BITS) / FULL_STRENGTH
    if {word.lemma, other.lemma} in know.contraries:
        relation, strength = Relation.ANTONYM, 1.0
    if relation == Relation.ANTONYM:
        # What is open is not closed.
        return relation, _MOST * (word.denied and not other.denied and strength > 0.5)
    if know.agents.get(word.lemma) == other.lemma or know.agents.get(other.lemma) == word.lemma:
        return Relation.DERIVED, _MOST
    if relation not in (Relation.FORM, Relation.DERIVED) and {pos, other.phrase.pos} == {"n", "v"}:
        return relation, min(strength, SUPPORTED)
    if ((other.lemma,), (word.lemma,)) in know.paraphrases.get(other.lemma, ()):
        return Relation.SYNONYM if relation == Relation.SYNONYM else Relation.HYPERNYM, _MOST
    if relation == Relation.HYPONYM and word.sign == other.sign == DOWN:
        return relation, min(_MOST, 2 * strength)
    if relation == Relation.PART_OF and other.kind != "name":
        return relation, 0  # Paris is in France, but whoever buys a wheel buys no car.
    support = _SUPPORT.get(relation, 0) * strength
    is_weak = support < SUPPORTED and relation in (Relation.NONE, *_SUPPORT)
    if is_weak and pos == other.phrase.pos and _is_a(other, word, cosine):
        return Relation.SYNONYM if relation == Relation.SYNONYM else Relation.HYPERNYM, 0.8
    return relation, min(support, _MOST)


def _is_a(word: Word, kind: Word, cosine: float) -> bool:
    """As `logic` has it, or by a noun's first sense and a rare sense of the kind: guitar, instrument."""
    know, pos = word.sentence.know, word.phrase.pos
    if know.is_kind(word.entry.lower(), kind.entry.lower(), pos):
        return True
    firsts = know.lexicon.senses(word.entry, "n")[:1] if pos == "n" and cosine > _ALIKE else ()
    return any(know.lexicon.ancestors(it) & {*know.lexicon.senses(kind.entry, "n")} for it in firsts)


def _add_spellings(related: dict[Word, list[Match]], text: list[Word]) -> None:
    """Words that are written as one on one side and as several on the other: WHO, Paris-based."""
    names = [word for word in text if word.kind == "name"]
    hypothesis_names = [word for word in related if word.kind == "name"]
    for short, long in _acronyms(hypothesis_names, names):
        related[short].append(Match(long[-1], Relation.ACRONYM, 0.9, 0.0))
    for short, long in _acronyms(names, hypothesis_names):
        for word in long:
            related[word].append(Match(short, Relation.ACRONYM, 0.9, 0.0))
    for word, found in related.items():
        if not any(it.support == 1 for it in found):
            found += (Match(it, Relation.SPELLING, 1.0, 0.0) for it in text if _spells(it, word))
    parts = {
        part: word
        for word in text
        if word.sentence.know["affix"].isdisjoint(pieces := word.phrase.form.split("-")) and all(pieces)
        for part in pieces
    }
    for word, found in related.items():
        pieces = word.phrase.form.split("-")
        if all(piece in parts for piece in pieces) and not any(it.support == 1 for it in found):
            found.append(Match(parts[pieces[-1]], Relation.PHRASE, 0.8, 0.0))


def _spells(last: Word, word: Word) -> bool:
    """Whether a run of the text's words that ends here is this word but for spaces: semi - final, 12, 000."""
    wanted, sentence = word.phrase.form, last.sentence
    if not wanted.endswith(last.phrase.form) or wanted == last.phrase.form:
        return False
    # 1 5 is not 15, so between digits a comma must be on both sides.
    marks = str.maketrans("", "", " -" if word.kind != "number" else " ," * ("," in wanted))
    wanted, run = wanted.translate(marks), ""
    for phrase in reversed(sentence.words[: sentence.place[last.phrase] + 1]):
        run = phrase.form.translate(marks) + run
        if len(run) >= len(wanted):
            break
    return run == wanted


def _acronyms(shorts: list[Word], names: list[Word]) -> Iterator[tuple[Word, list[Word]]]:
    for short in shorts:
        if len(short.lemma) > 1 and short.phrase.text.isupper():
            start = "".join(name.phrase.form[0] for name in names).find(short.lemma)
            long = names[start : start + len(short.lemma)]
            if start >= 0 and len(long[0].reach(2).keys() & long) == len(long):
                yield short, long
