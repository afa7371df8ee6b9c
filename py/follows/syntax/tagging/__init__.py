"""Parts of speech, decided left to right."""

from functools import lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from follows.syntax import closed_classes as closed
from follows.syntax.people import GIVEN_NAMES
from follows.syntax.tagging.context import Context
from follows.syntax.tagging.entries import look_up
from follows.syntax.tagging.open_words import tag_open
from follows.syntax.verb_classes import CLAUSE_TAKERS
from follows.syntax.word import NOMINAL, Word, word_set

if TYPE_CHECKING:
    from follows.resources.lexicon import Lexicon

_TRANSPARENT = word_set("adverb negation filler")
_VERBAL = word_set("verb auxiliary modal")
_UNSETTLED = word_set("undecided auxiliary modal determiner")
_ALSO_NAMES = word_set("who will may us")
_WORDS_KEPT = 1 << 15


class Tagger:
    def __init__(self, lexicon: "Lexicon") -> None:
        self._lexicon = lexicon
        self._entry = lru_cache(_WORDS_KEPT)(partial(look_up, lexicon))

    def tag(self, words: list[Word]) -> None:
        """Tag one sentence."""
        for word in words:
            if not word.tag:
                word.tag = closed.TAGS.get(word.form, "")
        context, cased = Context(words, self._entry), _uses_case(words)
        owed = False  # A subject is still waiting for its verb while a relative clause runs.
        for context.place, word in enumerate(words):
            before, verb = context.before, context.verb
            if not word.tag:
                if self._is_name(word, context, cased):
                    word.tag = "name"
                else:
                    if owed and before and before.tag in NOMINAL and _is_last_chance(context):
                        context.verb = None
                    tag_open(word, context)
                    context.verb = verb
            elif cased and word.form in _ALSO_NAMES and not word.moment and _is_name_after_all(word, context):
                word.tag = "name"
            elif word.tag in _UNSETTLED:
                _tag_closed(word, context)
            if word.tag in _VERBAL:
                owed = owed and (verb is None or before is verb)
                context.verb = word if word.ending != "ing" or verb else None
            elif word.tag not in NOMINAL and _opens_clause(word, context):
                owed, context.verb = word.tag == "relative" and verb is None, None
            if word.tag not in _TRANSPARENT:
                context.before = word
        if not any(word.tag in _VERBAL for word in words):
            self._find_missing_verb(words)

    def _is_name(self, word: Word, context: Context, cased: bool) -> bool:
        capital = cased and word.text[0].isupper()
        if word.form in closed.TITLES or (capital and context.place and not word.gap.strip(",(-.&")):
            return True
        entry, before, after = self._entry(word.form), context.before, context.after
        if word.form in GIVEN_NAMES and (capital or entry.likeliest == "noun"):
            return capital or before is None or before.tag not in ("determiner", "possessive", "adjective")
        if not capital:
            return entry.proper and (not cased or bool(entry.lemmas))
        if after and not after.tag and not after.gap and after.text[0].isupper():
            return entry.likeliest != "adverb" and entry.ending not in ("ing", "ed")
        if entry.ending != "s" and (context.following in _VERBAL or context.following == "undecided"):
            as_name, as_word = self._lexicon.case_counts(word.form)
            return entry.proper or (as_name is not None and as_name + 2 >= (as_word or 0))  # "Dickens wrote"
        return entry.proper

    def _find_missing_verb(self, words: list[Word]) -> None:
        """A sentence has a verb if any word after a noun can be one."""
        options = [
            (entry.scores["verb"] - entry.scores[word.tag], word, entry)
            for before, word in pairwise(words)
            if before.tag in NOMINAL or before.tag in _TRANSPARENT
            if word.tag in (entry := self._entry(word.form)).scores and "verb" in entry.scores
        ]
        if options:
            margin, word, entry = max(reversed(options), key=lambda option: option[0])
            if margin > -4:
                word.tag, word.lemma, word.ending = "verb", entry.lemmas.get("verb", word.form), entry.ending


def _uses_case(words: list[Word]) -> bool:
    """Capitals mark names only where a sentence has both them and ordinary lower-case words."""
    lower = sum(word.text.islower() or word.form == "i" for word in words)
    shouted = all(word.text.isupper() or not word.text.isalpha() for word in words)
    return len(words) - 2 <= 4 * lower < 4 * len(words) and not shouted


def _is_name_after_all(word: Word, context: Context) -> bool:
    """The WHO, the US, Will and May."""
    if word.form in ("who", "us"):
        return word.text.isupper() or (word.text.istitle() and context.place > 0 and not word.gap)
    inside = context.place > 0 and not word.gap
    return word.text.istitle() and (inside or context.following in ("verb", "auxiliary", "undecided"))


def _is_last_chance(context: Context) -> bool:
    """Whether no later word is likely to be the verb that the sentence still needs."""
    return context.after is not None and _VERBAL.isdisjoint(context.guesses[context.place + 1 :])


def _opens_clause(word: Word, context: Context) -> bool:
    if word.tag != "conjunction":
        return word.tag in ("subordinator", "relative") or word.form in ("before", "after")
    if word.gap or word.form == "but":
        return True
    # "Ann plays golf and Bob plays squash"
    ahead, verb = context.words[context.place + 2 : context.place + 5], context.verb
    if len(ahead) > 1 and context.following == "name":
        return context.entry(ahead[0].form).ending == "s"
    return verb is not None and any(it.form == verb.form for it in ahead)


def _tag_closed(word: Word, context: Context) -> None:
    before, after, following = context.before, context.after, context.following
    last = before.tag if before else ""
    if word.form == "'s":
        verbal = last in ("pronoun", "there", "relative") or following in ("determiner", "negation")
        word.tag = "auxiliary" if verbal and word.text != "'" else "genitive"
    elif word.form == "that":
        word.tag = _tag_that(context, last)
    elif word.form == "her":
        word.tag = "possessive" if context.noun_follows() else "pronoun"
    elif word.form in ("either", "both", "neither") and following in ("preposition", "verb", "to"):
        word.tag = "negation" if word.form == "neither" else "filler"
    elif word.form == "no" and after and after.gap == "." and after.amount:
        word.tag = "noun"  # "No. 2"
    elif word.tag == "modal" and before and (last == "possessive" or before.form in closed.ARTICLES):
        word.tag = "noun"  # "a can", "her will"
    elif word.form == "most" and following in ("adjective", "adverb") and last in ("determiner", "genitive"):
        word.tag = "adverb"
    if word.tag == "auxiliary":
        word.lemma = closed.AUXILIARY_LEMMAS[word.form]


def _tag_that(context: Context, last: str) -> str:
    before, following = context.before, context.following
    introduces = before is not None and before.lemma in CLAUSE_TAKERS and context.noun_follows()
    if last in NOMINAL and (following in _VERBAL or following in ("negation", "adverb")) and not introduces:
        return "relative"
    if last in ("", "preposition", "to", "conjunction") or not following:
        return "determiner" if context.noun_follows() or following == "date" else "pronoun"
    return "subordinator"
