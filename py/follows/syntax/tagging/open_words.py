"""Noun, verb, adjective or adverb: each word's log counts, raised or lowered by its neighbours."""

from follows.syntax.closed_classes import ARTICLES, SUBJECT_PRONOUNS
from follows.syntax.tagging.context import Context
from follows.syntax.tagging.entries import Entry
from follows.syntax.word import NOMINAL, Word, word_set

_PLAIN_PASTS = word_set("put cut hit set let shut hurt cost beat read quit spread split burst cast upset")
_STARTS_OBJECT = word_set("determiner possessive pronoun number undecided")
_BEFORE_NOUN = word_set("determiner possessive adjective number genitive preposition")
_LINKING = word_set("be become seem look feel get remain stay appear sound taste smell turn grow")
_BEFORE_ING = word_set("""sit stand lie walk run go come stop start begin keep continue finish quit avoid deny
    admit regret remember forget enjoy like love hate try consider suggest recommend imagine risk give""")
_BEFORE_TO = word_set("use want try plan hope need have fail refuse decide manage begin start continue agree")


def tag_open(word: Word, context: Context) -> None:
    entry = context.entry(word.form)
    tag = entry.likeliest
    if len(entry.scores) > 1 or tag == "verb":
        tag = _choose(word, entry, context)
    word.tag, word.lemma = tag, entry.lemmas.get(tag) or entry.lemmas.get("verb", word.form)
    if tag == "verb" or (tag == "noun" and entry.ending == "s"):
        word.ending = entry.ending
    elif tag != "noun":
        word.ending = entry.degree


def _choose(word: Word, entry: Entry, context: Context) -> str:
    before, after = context.before, context.after
    last = before.tag if before and word.gap in ("", "-", '"', "“") else ""
    following, nominal = context.following, context.noun_follows()
    if after and last in _BEFORE_NOUN and following == "verb" and after.form.endswith("ing"):
        # "a long meeting"
        nominal = "noun" in context.entry(after.form).scores and entry.likeliest != "noun"
        following = "noun" if nominal else following
    scores = dict(entry.scores)
    if "verb" in scores:
        scores["verb"] += _verb_bonus(word, entry, context, last)
        attributive = last in _BEFORE_NOUN or (last == "verb" and entry.ending == "ed")
        if nominal and attributive and entry.ending in ("ed", "ing"):
            scores.setdefault("adjective", entry.scores["verb"] - 2)
    linked = before is not None and last in ("auxiliary", "verb") and before.lemma in _LINKING
    if "adjective" in scores:
        if not last and context.finite_verb_follows():
            scores["adjective"] -= 0 if following not in ("auxiliary", "modal") else 5
        elif nominal or linked or (after and after.form == "than"):
            scores["adjective"] += 2
        elif last in ("determiner", "possessive", "genitive", "adjective") and following != "conjunction":
            scores["adjective"] -= 3
    if "adverb" in scores and (last in _BEFORE_NOUN or linked) and following not in ("adjective", "verb"):
        scores["adverb"] -= 4
    return max(scores, key=scores.__getitem__)


def _verb_bonus(word: Word, entry: Entry, context: Context, last: str) -> float:
    """How far the neighbours speak for a verb. `last` is the tag before, or "" after punctuation."""
    before, after, verb, following = context.before, context.after, context.verb, context.following
    ending = entry.ending
    participle = ending in ("ed", "ing")
    if word.gap == "-" or (after and after.gap == "-"):
        return -6
    bonus = 3.0 if following in _STARTS_OBJECT else 0.0
    if not participle and after and (following in ("auxiliary", "modal", "genitive") or after.form == "of"):
        bonus -= 5
    if before is None and participle:
        if ending == "ing" and context.finite_verb_follows():
            return -9  # "Smoking causes cancer"
        return bonus + (-2 if context.noun_follows() else 2)
    if before is None or not last:
        return bonus + (2 if participle else -1 if verb and verb.ending == ending else -4)
    if last in ("modal", "auxiliary"):
        return _after_auxiliary(word, ending, before, after, bonus)
    if last == "to":
        governed = verb is not None and verb.index == before.index - 1 and verb.lemma in _BEFORE_TO
        return bonus - 4 if ending else bonus + 1.5 + 5 * governed
    if last == "relative" or (last == "pronoun" and (not verb or before.form in SUBJECT_PRONOUNS)):
        return 6
    if last in _BEFORE_NOUN:
        return _inside_noun_phrase(entry, context, before, bonus)
    if last in NOMINAL:
        return bonus + _after_noun(word, ending, context, before)
    if last == "verb" and ending == "ing":
        return 4 if before.lemma in _BEFORE_ING else bonus - 2 - 3 * (not following)
    if last == "conjunction":
        return bonus + (1 if participle or before.form == "but" or (verb and verb.ending == ending) else -3)
    return bonus + (-4 if not participle else -1 if context.noun_follows() else 0.5)


def _after_auxiliary(word: Word, ending: str, auxiliary: Word, after: Word | None, bonus: float) -> float:
    if auxiliary.tag == "modal" or auxiliary.lemma == "do":
        return -2 if ending else 8
    if ending == "ing":
        return 2 if auxiliary.lemma == "be" else -3
    if ending == "ed" or word.form in _PLAIN_PASTS or word.form in ("come", "become", "run"):
        return bonus + (5 if auxiliary.lemma == "have" or (after and after.form == "by") else 3)
    return -8


def _inside_noun_phrase(entry: Entry, context: Context, before: Word, bonus: float) -> float:
    """A verb is unlikely here, unless the word before ends its phrase: "some left", "two died"."""
    if before.tag == "preposition" and entry.ending == "ing":
        return bonus + 1
    if not entry.ending and context.verb is None and before.amount and before.amount.bound and before.index:
        return 2  # "Children under 12 travel free"
    if before.tag == "adjective":
        ends = entry.ending == "ed" or "noun" not in entry.scores or bonus > 0
    else:
        ends = before.tag in ("determiner", "number") and before.form not in ARTICLES
    return bonus if ends and entry.ending in ("ed", "ing") and not context.noun_follows() else -9


def _after_noun(word: Word, ending: str, context: Context, noun: Word) -> float:
    if ending in ("ed", "ing"):
        return 4 if ending == "ed" else 1
    after = context.after
    rivalled = after is not None and context.following == "verb" and context.entry(after.form).ending == "ed"
    agrees = (ending == "s") != (noun.ending == "s") or word.form in _PLAIN_PASTS
    if agrees and context.verb is None:
        return (2.5 if context.following else 0.5) - 3 * rivalled
    return (-2 if agrees or noun.tag == "name" else -4) - 3 * rivalled
