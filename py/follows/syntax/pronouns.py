"""What pronouns stand for, and which mentions in a passage are of the same thing."""

from collections.abc import Callable
from functools import partial

from follows.syntax.people import GENDERED_NOUNS, GIVEN_NAMES
from follows.syntax.word import Word, word_set, word_table

PRONOUNS = word_table(
    he="he him his himself",
    she="she her hers herself",
    it="it its itself",
    they="they them their theirs themselves",
    i="i me my myself",
    we="we us our ours ourselves",
    you="you your yours yourself",
)
STAND_INS = word_set("company firm group club team agency organisation organization party city town country")
_REACH = 60
"""How many words back an antecedent may be."""


def link_mentions(words: list[Word], is_person: Callable[[Word], bool | None]) -> None:
    heads: list[Word] = []
    seen: dict[str, Word] = {}
    for word in words:
        if word.tag in ("pronoun", "possessive"):
            word.lemma = PRONOUNS.get(word.form, word.form)
            if word.lemma in ("he", "she", "it", "they"):
                fitting = [
                    it for it in heads if word.index - it.index < _REACH and _fits(word, it, is_person)
                ]
                if fitting:
                    antecedent = max(fitting, key=partial(_salience, word))
                    word.equate(antecedent)
                    if word.lemma == "they":
                        word.aliases += tuple(antecedent.filling("and"))
        elif word.phrase is word and word.tag in ("noun", "name"):
            heads.append(word)
            earlier = seen.setdefault(word.lemma, word)
            definite = word.tag == "name" or (word.determiner and word.determiner.form == "the")
            if earlier is not word and definite and _same_modifiers(word, earlier):
                word.equate(earlier)
            elif definite and word.lemma in STAND_INS and not word.filling("owner") and not word.aliases:
                names = [
                    it
                    for it in heads
                    if it.tag == "name" and it.sentence < word.sentence and not is_person(it)
                ]
                if names:
                    word.equate(max(names, key=partial(_salience, word)))
        elif word.tag == "verb" and word.lemma in ("be", "become", "remain") and not word.negator:
            for subject in word.filling("subject"):
                for complement in word.filling("object"):
                    if complement.tag != "adjective" and subject.tag != "there" and not word.hedges:
                        subject.equate(complement)


def _same_modifiers(later: Word, earlier: Word) -> bool:
    def describe(word: Word) -> set[str]:
        return {it.lemma for role, it in word.dependents if role in ("modifier", "owner")}

    return describe(later) <= describe(earlier)


def gender(word: Word) -> str:
    """The pronoun, "he" or "she", where a noun phrase shows it."""
    for part in (*word.filling("modifier"), word) if word.tag == "name" else (word,):
        found = GENDERED_NOUNS.get(part.lemma) or (GIVEN_NAMES.get(part.form) if part.tag == "name" else "")
        if found and found != "either":
            return found
    return ""


def _fits(pronoun: Word, noun: Word, is_person: Callable[[Word], bool | None]) -> bool:
    if pronoun.tag == "pronoun" and not pronoun.form.endswith(("self", "selves")):
        fellows = [it for _, it in pronoun.head.dependents if it is not pronoun] if pronoun.head else []
        if any(it is noun or noun in it.aliases or noun.lemma == it.lemma for it in fellows):
            return False
    if pronoun.lemma == "they":
        return noun.ending == "s" or bool(noun.filling("and"))
    if noun.ending == "s":
        return False
    if pronoun.lemma == "it":
        return is_person(noun) is not True and not any(it.lemma in ("he", "she") for it in noun.aliases)
    return gender(noun) in ("", pronoun.lemma) and is_person(noun) is not False


def _salience(pronoun: Word, noun: Word) -> float:
    """Subjects are preferred, then near mentions."""
    subject = noun.head is not None and noun.head.tag == "verb" and noun.index < noun.head.index
    subject = subject and noun.role in ("subject", "object")
    parallel = noun.role == pronoun.role
    known = pronoun.lemma in ("he", "she") and (noun.tag == "name" or bool(gender(noun)))
    distance = 2 * (pronoun.sentence - noun.sentence) + 0.02 * (pronoun.index - noun.index)
    return 2.5 * subject + parallel + known - distance
