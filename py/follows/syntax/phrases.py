"""Noun phrases and verb groups. Each is reduced to its head, which the clause parser then places."""

from follows.syntax import closed_classes as closed
from follows.syntax.word import NOMINAL, Word, word_set

_OPENERS = frozenset({"determiner", "possessive"})
_INSIDE = frozenset({"noun", "name", "number", "date", "adjective"})
_BEFORE_VERB = frozenset({"auxiliary", "modal", "negation", "adverb", "filler"})
_SOFT_GAPS = frozenset({"", "-", '"', "“", "”", "'", "&", "/", "$", "£", "€", ".", "%", "#"})
_GRADING = word_set("very more less most least too")


class Unit:
    """A phrase's head, or a word that is in no phrase, with the punctuation before the whole."""

    __slots__ = ("gap", "kind", "word")

    def __init__(self, kind: str, word: Word, gap: str) -> None:
        self.kind = kind
        """"noun" or "verb" for a phrase, and otherwise the word's tag."""
        self.word = word
        self.gap = "" if gap in _SOFT_GAPS else gap


def find_phrases(words: list[Word]) -> list[Unit]:
    units: list[Unit] = []
    place = 0
    while place < len(words):
        word = words[place]
        tag = word.tag
        if tag in _OPENERS or tag in _INSIDE or tag == "pronoun":
            head, end = _noun_phrase(words, place)
            kind = "adjective" if head.tag == "adjective" and tag not in _OPENERS else "noun"
        elif tag == "verb" or tag in _BEFORE_VERB:
            head, end = _verb_group(words, place)
            kind = head.tag
        else:
            head, end, kind = word, place + 1, tag
        units.append(Unit(kind, head, word.gap))
        place = end
    return units


def _noun_phrase(words: list[Word], start: int, owner: Word | None = None) -> tuple[Word, int]:
    place = start
    determiner = None
    while place < len(words) and words[place].tag in _OPENERS and (place == start or not words[place].gap):
        word = words[place]
        if word.tag == "possessive":
            owner = word
        determiner = determiner or word
        place += 1
        # "some of the guests" is read as "some guests".
        if word.tag == "determiner" and _is_partitive(words, place):
            place += 1
    if (
        place == start
        and (words[place].form == "none" or words[place].amount)
        and _is_partitive(words, place + 1)
    ):
        head, end = _noun_phrase(words, place + 2)
        if words[place].amount:
            for total in (it for it in head.filling("modifier") if it.amount):
                total.tag = "total"  # "three of the ten" does not say it of ten.
            head.govern("modifier", words[place])
            head.determiner, words[place].phrase = None, head
        else:
            head.determiner, words[place].tag = words[place], "determiner"
        return head, end
    first = place
    if (
        place < len(words)
        and words[place].tag == "pronoun"
        and (not determiner or words[place - 1].form == "of")
    ):
        place += 1
    else:
        while place < len(words) and _continues(words, place, first):
            place += 1
    inside = [word for word in words[first:place] if word.tag not in ("conjunction", "filler")]
    if not inside:
        head = words[max(place - 1, start)]
        head.tag = "pronoun" if head.tag in _OPENERS else head.tag
        return head, max(place, start + 1)
    head = inside[-1]
    if head.tag in ("number", "date") and len(inside) > 1 and inside[-2].tag in ("noun", "name"):
        head = inside[-2]
    head.determiner = determiner
    _attach_modifiers(head, inside)
    if owner:
        head.govern("owner", owner)
    if place + 1 < len(words) and words[place].tag == "genitive":
        if words[place + 1].tag in _INSIDE or words[place + 1].form in _GRADING:
            return _noun_phrase(words, place + 1, head)
        place += 1
    return head, place


def _is_partitive(words: list[Word], place: int) -> bool:
    if place + 1 >= len(words):
        return False
    counted = words[place - 1].amount is not None and words[place + 1].tag in _INSIDE  # "20% of adults"
    return words[place].form in ("of", "out of") and (
        counted
        or words[place + 1].tag in _OPENERS
        or words[place + 1].amount is not None
        or words[place + 1].form in ("them", "us")
    )


def _continues(words: list[Word], place: int, first: int) -> bool:
    word = words[place]
    before = words[place - 1] if place > first else None
    after = words[place + 1] if place + 1 < len(words) else None
    if before is None:
        leads = after is not None and (
            after.gap == "-"
            or word.form == "only"
            or (word.tag in ("adverb", "filler") and after.tag == "adjective")
        )
        return word.tag in _INSIDE or leads
    if word.gap == "-" or (after and after.gap == "-" and not word.gap and before.tag != "noun"):
        return True
    if word.gap not in _SOFT_GAPS:
        return word.gap == "," and before.tag == word.tag == "adjective"
    if word.tag in ("conjunction", "adverb"):
        joins = before.tag == "adjective" and word.form in ("and", *_GRADING)
        return joins and after is not None and after.tag == "adjective"
    if before.tag in NOMINAL and before.tag != "number":
        if word.tag == "date" or before.tag == "date":
            return word.tag != "date" and after is not None and first > 0 and words[first - 1].tag in _OPENERS
        if word.tag == "adjective":
            return before.tag == "name" and after is not None and after.tag in _INSIDE and not after.gap
        if word.tag == "number":
            return before.tag == "name" and not (after and after.tag in _INSIDE)
        if before.tag == "noun" and before.ending == "s" and word.tag == "name":
            return False
    return word.tag in _INSIDE


def _attach_modifiers(head: Word, inside: list[Word]) -> None:
    for place, word in enumerate(inside):
        word.phrase = head
        if word is head:
            continue
        after = inside[place + 1] if place + 1 < len(inside) else head
        if word.form == "non":
            after.denial = word
        elif word.tag == "adverb":
            after.govern("modifier", word)
        elif after.form == "free" and after.gap == "-":
            word.denial, after.tag = after, "particle"  # "gluten-free"
            head.govern("modifier", word)
        elif word.tag == "noun" and head.tag == "name" and after.tag == "name":
            head.govern("same", word)  # "director Sara Lind"
            head.equate(word)
        else:
            head.govern("modifier", word)


def _verb_group(words: list[Word], start: int) -> tuple[Word, int]:
    """Auxiliaries, adverbs and their verb. An adverb that no verb follows is returned alone."""
    place, main = start, -1
    while place < len(words) and (place == start or words[place].gap in _SOFT_GAPS):
        word = words[place]
        if word.tag == "verb":
            if main < 0 or words[main].tag == "modal" or word.ending != "s":
                main = place
            break
        if word.tag in ("auxiliary", "modal"):
            if main >= 0 and word.form not in ("be", "been", "being", "have", "had", "having", "do"):
                break
            main = place
        elif word.tag not in _BEFORE_VERB and not (main >= 0 and word.form in ("all", "both")):
            break
        place += 1
    if main < 0:
        grades = any(it.tag == "adjective" and not it.gap for it in words[start + 1 : start + 2])
        if words[start].tag == "adverb" and grades:
            return _noun_phrase(words, start)
        return words[start], start + 1
    verb = words[main]
    verb.auxiliaries = tuple(word for word in words[start:main] if word.tag in ("auxiliary", "modal"))
    for word in words[start:main]:
        if word.tag == "negation":
            verb.denial = None if verb.denial else word
        elif word.tag == "adverb":
            verb.govern("modifier", word)
        elif word.form == "all":
            verb.determiner = word
    if verb.tag != "verb":
        verb.ending = "ing" if verb.form.endswith("ing") else ""
        verb.finite = verb.form not in ("be", "been", "being", "having")
    last = verb.auxiliaries[-1] if verb.auxiliaries else None
    verb.passive = last is not None and last.lemma == "be" and verb.tag == "verb" and verb.ending != "ing"
    verb.finite |= verb.tag == "verb" and verb.ending != "ing"
    if last:
        verb.finite = verb.auxiliaries[0].form not in ("be", "being", "having")
    verb.tag = "verb"
    return verb, _take_particle(verb, words, main + 1)


def _take_particle(verb: Word, words: list[Word], place: int) -> int:
    """Note "off" in "called off the race" and "switched the lights off", and step over the first kind."""
    for offset, word in enumerate(
        words[place : place + 4] if verb.lemma != "be" else words[place : place + 1]
    ):
        if word.gap or word.tag in ("verb", "auxiliary", "conjunction", "to"):
            break
        if word.form in closed.PARTICLES and word.tag != "name":
            after = words[place + offset + 1] if place + offset + 1 < len(words) else None
            stranded = after is None or bool(after.gap.strip("$£€\"“'"))
            stranded = stranded or (after is not None and after.tag in ("preposition", "to", "conjunction"))
            if stranded or (not offset and word.form in ("up", "down", "off", "out", "away", "back")):
                verb.particle, word.tag = word, "particle"
                return place + (not offset)
        if word.tag == "preposition":
            break
    return place
