"""Names, acronyms and pronouns: is the hypothesis about the same people, places and bodies?"""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature, name_parts
from follows.methods.features.evidence.paths import mentions
from follows.syntax.closed_classes import INDEFINITE_PRONOUNS, NEGATIVE_PRONOUNS, TITLES, UNIVERSAL_PRONOUNS
from follows.syntax.people import GIVEN_NAMES
from follows.syntax.pronouns import PRONOUNS, gender
from follows.syntax.word import Word, word_set

ACRONYM = Feature("acronym", "for", "{h} and {t} are one name")
OTHER = Feature("other name", "against", "the text says {t}, the hypothesis {h}")
MISSING = Feature("name missing", "against", "the text never mentions {h}")
PART_MISSING = Feature("part of name missing", "doubt", "the text does not give {h} as part of that name")
OTHER_PERSON = Feature("other pronoun", "against", "the text says {t}, the hypothesis {h}")
FEATURES = (ACRONYM, OTHER, MISSING, PART_MISSING, OTHER_PERSON)

_GENERAL = INDEFINITE_PRONOUNS | NEGATIVE_PRONOUNS | UNIVERSAL_PRONOUNS
_TRIMMINGS = TITLES | word_set("inc corp co ltd plc group company corporation")


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        if word.tag == "pronoun":
            _examine_pronoun(pair, word)
        elif word.tag == "name" and not (word.role == "modifier" and word.head and word.head.tag == "name"):
            _examine_name(pair, word)
    for word in pair.hypothesis:
        if word.tag == "possessive" and word.head in pair.match:
            _examine_owner(pair, word, pair.match[word.head])


def _initials(words: list[Word]) -> str:
    return "".join(word.form[0] for word in words)


def _spelt_out(letters: Word, passage: list[Word]) -> list[Word]:
    """The run of names whose initials are these letters."""
    short = letters.form.replace(".", "")
    if 1 < len(short) < 7 and (letters.text.isupper() or short not in ("us", "it")):
        names = [word for word in passage if word.tag in ("name", "noun", "adjective")]
        start = _initials(names).find(short)
        run = names[start : start + len(short)] if start >= 0 else []
        if run and run[-1].index - run[0].index <= len(short) + 1 and letters not in run:
            return run if all(word.tag == "name" for word in run) or len(run) > 2 else []
    return []


def _examine_name(pair: Comparison, head: Word) -> None:
    parts = name_parts(head)
    for part in parts:
        # WordNet's guesses about names are sound only for places and nationalities.
        guessed = pair.kind.get(part) in ("sibling", "antonym") or (
            len(parts) > 1 and pair.kind.get(part) == "wider"
        )
        if guessed and part not in pair.settled:
            pair.unpair(part)
    if pair.kind.get(head) == "acronym":
        pair.note(ACRONYM, head, pair.match[head].phrase or pair.match[head])
    absent = [part for part in parts if part not in pair.match and part.form not in _TRIMMINGS]
    pair.settled.update(part for part in parts if part not in pair.match)
    if head.either and any(it.either is head.either for it in pair.match):
        return
    if not absent or _match_acronym(pair, head, parts):
        return
    present = [pair.match[part] for part in parts if pair.supported(part) and part.form not in _TRIMMINGS]
    if present:
        whole = present[-1].phrase if present[-1].phrase and present[-1].phrase.tag == "name" else present[-1]
        theirs = [it for it in name_parts(whole) if it not in pair.used and it.form not in _TRIMMINGS]
        if not any(
            it.form[0] == part.form[0] and 1 in (len(it.form), len(part.form))
            for it in theirs
            for part in absent
        ):
            same_side = any(
                (it.index < present[0].index) == (absent[0] is parts[0])
                and _competes(pair, it)
                and _competes(pair, absent[0])
                for it in theirs
            )
            if same_side:
                pair.note(OTHER, head, whole)
            else:
                pair.note(
                    PART_MISSING
                    if pair.supported(head) and not pair.lexicon.case_counts(head.form)[1]
                    else MISSING,
                    absent[-1],
                )
        if head not in pair.match:
            pair.pair(head, whole, "same")
    elif (rival := pair.rival(head)) and (
        named := [it for it in (rival, *rival.aliases) if it.tag == "name"]
    ):
        pair.note(OTHER, head, named[0])
        pair.pair(head, rival, "other")
    else:
        pair.note(MISSING, head)


def _competes(pair: Comparison, part: Word) -> bool:
    """Whether a part of a name tells it from others, as "John" does and "President" does not."""
    common = pair.lexicon.case_counts(part.form)[1]
    return part.form in GIVEN_NAMES or not (common and pair.lexicon.is_a(part.form, "person"))


def _match_acronym(pair: Comparison, head: Word, parts: list[Word]) -> bool:
    if run := _spelt_out(head, pair.text) if head not in pair.match else []:
        pair.pair(head, run[-1], "acronym")
        pair.used.update(run)
        pair.note(ACRONYM, head, run[-1])
        return all(part in pair.match for part in parts)
    for other in pair.stated:
        if (
            other.tag == "name"
            and other.text.isupper()
            and head in (run := _spelt_out(other, pair.hypothesis))
        ):
            for part in run:
                pair.pair(part, other, "acronym")
            pair.note(ACRONYM, head, other)
            return all(part in pair.match for part in parts)
    return False


def _examine_pronoun(pair: Comparison, word: Word) -> None:
    pair.settled.add(word)
    if word in pair.match and word.lemma in PRONOUNS:
        return
    antecedent = next((it for it in word.aliases if it in pair.match), None)
    rival = pair.rival(word)
    if antecedent and word.lemma in PRONOUNS:
        pair.pair(word, pair.match[antecedent], "same")
    elif rival and word.lemma in PRONOUNS and _conflicts(word, rival):
        pair.note(OTHER_PERSON, word, rival)
    elif rival and word not in pair.match:
        pair.pair(word, rival, "general" if word.form in _GENERAL else "same")
    elif word.lemma in ("i", "we", "you"):
        pair.settled.discard(word)


def _conflicts(pronoun: Word, other: Word) -> bool:
    if other.lemma in PRONOUNS or pronoun.lemma in ("i", "we", "you"):
        return other.lemma != pronoun.lemma
    return pronoun.lemma in ("he", "she") and gender(other) not in ("", pronoun.lemma)


def _examine_owner(pair: Comparison, word: Word, owned: Word) -> None:
    """My car is not your car."""
    for owner in owned.filling("owner"):
        same = owner.lemma == word.lemma or any(
            pair.match.get(it) in mentions([owner]) for it in word.aliases
        )
        if owner.tag == "possessive" and not same:
            pair.note(OTHER_PERSON, word, owner)
