"""Parts of speech, from WordNet's counts and each word's neighbours, left to right."""

from math import log
from typing import TYPE_CHECKING, NamedTuple

from follows.syntax import closed_classes as closed
from follows.syntax.people import GIVEN_NAMES
from follows.syntax.verb_classes import CLAUSE_TAKERS
from follows.syntax.word import NOMINAL, Word, word_set

if TYPE_CHECKING:
    from follows.lexicon import Lexicon

_OPEN = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_NEVER = -99.0
_PLURALS = word_set("people men women children police staff feet teeth mice geese sheep cattle fish")
_PLAIN_PASTS = word_set("put cut hit set let shut hurt cost beat read quit spread split burst cast upset")
_STARTS_OBJECT = frozenset({"determiner", "possessive", "pronoun", "number", "undecided"})
_BEFORE_NOUN = frozenset({"determiner", "possessive", "adjective", "number", "genitive", "preposition"})
_TRANSPARENT = frozenset({"adverb", "negation", "filler"})
_LINKING = word_set("be become seem look feel get remain stay appear sound taste smell turn grow")
_BEFORE_ING = word_set("""sit stand lie walk run go come stop start begin keep continue finish quit avoid deny admit
    regret remember forget enjoy like love hate try consider suggest recommend imagine risk give""")
_BEFORE_TO = word_set("use want try plan hope need have fail refuse decide manage begin start continue agree")
_MOST_CACHED = 100_000


class Entry(NamedTuple):
    """What a form can be out of context. Scores are log counts."""

    scores: dict[str, float]
    lemmas: dict[str, str]
    likeliest: str
    ending: str
    proper: bool
    """It is a name whatever its case."""
    named: bool
    """It is a name where it has a capital and no article, like "Dickens"."""


class Tagger:
    def __init__(self, lexicon: "Lexicon") -> None:
        self._lexicon = lexicon
        self._entries: dict[str, Entry] = {}

    def entry(self, form: str) -> Entry:
        if form not in self._entries:
            if len(self._entries) > _MOST_CACHED:
                self._entries.clear()
            self._entries[form] = self._look_up(form)
        return self._entries[form]

    def _look_up(self, form: str) -> Entry:
        counts = self._lexicon.tag_counts(form)
        scores = {_OPEN[pos]: log(count + 0.5) for pos, count in counts.items()}
        lemmas = {_OPEN[pos]: self._lexicon.lemma(form, pos) for pos in counts}
        ending = ""
        if any(lemma != form for lemma in self._lexicon.lemmas(form, "v")) and lemmas["verb"] != form:
            ending = "ing" if form.endswith("ing") else "s" if form.endswith("s") else "ed"
            if ending != "s":
                scores["verb"] -= 1  # The count is that of all the verb's forms.
        elif form in _PLURALS or lemmas.get("noun", form) != form:
            ending = "s"
        if not scores:
            ending = next((end for end in ("ing", "ed", "s") if form.endswith(end)), "")
            guess = "adverb" if form.endswith("ly") else "verb" if ending in ("ing", "ed") else "noun"
            scores = {"noun": -1.0, guess: 0.0}
        likeliest = max(scores, key=scores.__getitem__)
        capitalised, common = self._lexicon.case_counts(form)
        proper = likeliest == "noun" and (not counts or (self._lexicon.is_proper(form) and not common))
        named = capitalised is not None and capitalised >= (common or 0) and ending != "s"
        return Entry(scores, lemmas, likeliest, ending, proper, named)

    def tag(self, words: list[Word]) -> None:
        """Tag one sentence."""
        cased = sum(word.text.islower() for word in words) * 4 >= len(words) - 2 and not all(
            word.text.isupper() for word in words
        )
        cased = cased and not all(word.text.islower() or word.form == "i" for word in words)
        for word in words:
            if not word.tag:
                word.tag = closed.TAGS.get(word.form, "")
        before: Word | None = None
        verb: Word | None = None
        owed = False  # A subject is still waiting for its verb while a relative clause runs.
        for place, word in enumerate(words):
            after = words[place + 1] if place + 1 < len(words) else None
            if word.tag not in NOMINAL and self._is_name(
                word, words[place - 1] if place else None, after, cased
            ):
                word.tag = "name"
            elif word.form == "us" and word.text == "US" and cased:
                word.tag = "name"
            elif not word.tag:
                late = owed and before is not None and before.tag in NOMINAL and after is not None
                self._tag_open(
                    word, before, after, None if late and self._is_last_verb(words, place) else verb
                )
            elif word.tag in ("undecided", "auxiliary", "modal", "determiner"):
                self._tag_closed(word, before, after)
            if word.tag in ("verb", "auxiliary", "modal"):
                owed = owed and (verb is None or before is verb)
                verb = word if word.ending != "ing" or verb else None
            elif (
                word.tag in ("subordinator", "relative")
                or word.form in ("before", "after")
                or (word.tag == "conjunction" and self._opens_clause(words, place, verb))
            ):
                owed, verb = word.tag == "relative" and verb is None, None
            if word.tag not in _TRANSPARENT:
                before = word
        self._find_missing_verb(words)

    def _is_last_verb(self, words: list[Word], place: int) -> bool:
        return all(self._could_be(word) not in ("verb", "auxiliary", "modal") for word in words[place + 1 :])

    def _opens_clause(self, words: list[Word], place: int, verb: Word | None) -> bool:
        """Whether a second subject and verb follow this conjunction: "Ann plays golf and Bob plays squash"."""
        if words[place].gap or words[place].form == "but":
            return True
        if place + 3 < len(words) and self._could_be(words[place + 1]) == "name":
            return self.entry(words[place + 2].form).ending == "s"
        return verb is not None and any(word.form == verb.form for word in words[place + 2 : place + 5])

    def _is_name(self, word: Word, before: Word | None, after: Word | None, cased: bool) -> bool:
        capital = cased and word.text[0].isupper()
        if word.tag:
            subject = word.form != "who" and self._could_be(after) in ("verb", "auxiliary", "genitive")
            inside = before is not None and not word.gap
            return capital and word.form in ("who", "will", "may") and (inside or subject)
        if word.form in closed.TITLES:
            return True
        if capital and before is not None and not word.gap.strip(",(-.&"):
            return True
        entry = self.entry(word.form)
        if word.form in GIVEN_NAMES and (capital or not entry.lemmas or entry.likeliest == "noun"):
            return capital or before is None or before.tag not in ("determiner", "possessive", "adjective")
        if capital and after and not after.tag and not after.gap and after.text[0].isupper():
            return entry.likeliest != "adverb" and entry.ending not in ("ing", "ed")
        if capital and entry.named and self._could_be(after) in ("verb", "auxiliary", "modal", "genitive"):
            return True
        return entry.proper and (capital or not cased or bool(entry.lemmas))

    def _could_be(self, word: Word | None) -> str:
        """The likeliest tag of the next word, or "" where punctuation comes first."""
        if word is None or word.gap.strip("-$£€\"“'"):
            return ""
        return word.tag or ("name" if word.text.istitle() else self.entry(word.form).likeliest)

    def _is_nominal(self, word: Word | None) -> bool:
        tag = self._could_be(word)
        if word and tag == "verb":
            entry = self.entry(word.form)
            return entry.ending in ("", "s") and entry.scores.get("noun", _NEVER) > entry.scores["verb"] - 3
        return tag in ("noun", "name", "adjective", "number")

    def _is_finite(self, word: Word) -> bool:
        entry = self.entry(word.form)
        inflected = (
            entry.ending == "s" and entry.scores.get("verb", _NEVER) > entry.scores.get("noun", _NEVER) - 1
        )
        return word.tag in ("auxiliary", "modal") or (inflected and not word.tag)

    def _tag_closed(self, word: Word, before: Word | None, after: Word | None) -> None:
        last, following = before.tag if before else "", self._could_be(after)
        if word.form == "'s":
            verbal = last in ("pronoun", "there", "relative") or following in ("determiner", "negation")
            word.tag = "auxiliary" if verbal and word.text != "'" else "genitive"
        elif word.form in ("either", "both", "neither") and following in ("preposition", "verb", "to"):
            word.tag = "negation" if word.form == "neither" else "filler"
        elif word.form == "no" and after and after.gap == "." and after.amount:
            word.tag = "noun"
        elif word.form == "her":
            word.tag = "possessive" if self._is_nominal(after) else "pronoun"
        elif word.form == "that":
            introduces = before is not None and before.lemma in CLAUSE_TAKERS and self._is_nominal(after)
            if (
                last in NOMINAL
                and following in ("verb", "auxiliary", "modal", "negation", "adverb")
                and not introduces
            ):
                word.tag = "relative"
            elif last in ("", "preposition", "to", "conjunction") or not following:
                word.tag = "determiner" if self._is_nominal(after) or following == "date" else "pronoun"
            else:
                word.tag = "subordinator"
        elif word.tag == "modal" and before and (last == "possessive" or before.form in closed.ARTICLES):
            word.tag = "noun"
        elif (
            word.form == "most"
            and following in ("adjective", "adverb")
            and last in ("determiner", "genitive")
        ):
            word.tag = "adverb"
        if word.tag == "auxiliary":
            word.lemma = closed.AUXILIARY_LEMMAS[word.form]

    def _tag_open(self, word: Word, before: Word | None, after: Word | None, verb: Word | None) -> None:
        entry = self.entry(word.form)
        tag = entry.likeliest
        if len(entry.scores) > 1 or tag == "verb":
            tag = self._choose(word, entry, before, after, verb)
        word.tag, word.lemma = tag, entry.lemmas.get(tag) or entry.lemmas.get("verb", word.form)
        if tag == "verb" or (tag == "noun" and entry.ending == "s"):
            word.ending = entry.ending
        elif tag in ("adjective", "adverb"):
            word.ending = self._degree(word, after)

    def _degree(self, word: Word, after: Word | None) -> str:
        if word.form in ("best", "worst", "least"):
            return "est"
        stems = [lemma for lemma in self._lexicon.lemmas(word.form, "a") if lemma != word.form]
        if stems and word.form.endswith(("er", "est", "worse")):
            word.lemma = stems[0]
            return "est" if word.form.endswith("est") else "er"
        return ""

    def _choose(
        self, word: Word, entry: Entry, before: Word | None, after: Word | None, verb: Word | None
    ) -> str:
        last = before.tag if before and word.gap in ("", "-", '"', "“") else ""
        following, nominal = self._could_be(after), self._is_nominal(after)
        if after and last in _BEFORE_NOUN and following == "verb" and after.form.endswith("ing"):
            nominal = (
                "noun" in self.entry(after.form).scores and entry.likeliest != "noun"
            )  # "a long meeting"
            following = "noun" if nominal else following
        scores = dict(entry.scores)
        if "verb" in scores:
            scores["verb"] += self._verb_bonus(word, entry, before, last, after, verb)
            if (
                nominal
                and entry.ending in ("ed", "ing")
                and (last in _BEFORE_NOUN or (last, entry.ending) == ("verb", "ed"))
            ):
                scores.setdefault("adjective", entry.scores["verb"] - 2)
        linked = before is not None and last in ("auxiliary", "verb") and before.lemma in _LINKING
        if "adjective" in scores:
            if not last and following in ("auxiliary", "modal"):
                scores["adjective"] -= 5
            elif (
                (nominal and not (after and not last and self._is_finite(after)))
                or linked
                or (after and after.form == "than")
            ):
                scores["adjective"] += 2
            elif last in ("determiner", "possessive", "genitive", "adjective") and following != "conjunction":
                scores["adjective"] -= 3
        if "adverb" in scores and (last in _BEFORE_NOUN or linked) and following not in ("adjective", "verb"):
            scores["adverb"] -= 4
        return max(scores, key=scores.__getitem__)

    def _verb_bonus(
        self, word: Word, entry: Entry, before: Word | None, last: str, after: Word | None, verb: Word | None
    ) -> float:
        """How far the neighbours speak for a verb."""
        ending, following = entry.ending, self._could_be(after)
        participle = ending in ("ed", "ing")
        bonus = 3.0 if following in _STARTS_OBJECT else 0.0
        if word.gap == "-" or (after and after.gap == "-"):
            return -6
        if (
            not participle
            and after
            and (following in ("auxiliary", "modal", "genitive") or after.form == "of")
        ):
            bonus -= 5
        if before is None or not last:
            if ending == "ing" and before is None and after and self._is_finite(after):
                return -9  # "Smoking causes cancer"
            if participle:
                return bonus + (-2 if before is None and self._is_nominal(after) else 2)
            return bonus - (1 if verb and verb.ending == ending else 4)
        if last == "modal" or (last == "auxiliary" and before.lemma == "do"):
            return 8 if not ending else -2
        if last == "auxiliary":
            if ending == "ing":
                return 2 if before.lemma == "be" else -3
            if ending == "ed" or word.form in _PLAIN_PASTS or word.form in ("come", "become", "run"):
                return bonus + (5 if before.lemma == "have" or (after and after.form == "by") else 3)
            return -8
        if last == "to":
            governed = verb is not None and verb.index == before.index - 1 and verb.lemma in _BEFORE_TO
            return bonus + 1.5 + 5 * governed if not ending else bonus - 4
        if last == "relative" or (last == "pronoun" and (not verb or before.form in closed.SUBJECT_PRONOUNS)):
            return 6
        if last in _BEFORE_NOUN:
            if last == "preposition" and ending == "ing":
                return bonus + 1
            alone = last in ("determiner", "number") and before.form not in closed.ARTICLES
            if not ending and verb is None and before.amount and before.amount.bound and before.index:
                return 2  # "Children under 12 travel free"
            alone = alone or (
                last == "adjective" and (ending == "ed" or "noun" not in entry.scores or bonus > 0)
            )
            if participle and alone and not self._is_nominal(after):
                return bonus
            return -9
        if last in NOMINAL:
            if participle:
                return bonus + (4 if ending == "ed" else 1)
            agrees = (ending == "s") != (before.ending == "s") or word.form in _PLAIN_PASTS
            if after and following == "verb" and self.entry(after.form).ending == "ed":
                bonus -= 3
            if agrees and verb is None:
                return bonus + (2.5 if following else 0.5)
            return bonus - (2 if agrees or last == "name" else 4)
        if last == "verb" and ending == "ing":
            return 4 if before.lemma in _BEFORE_ING else bonus - 2 - 3 * (not following)
        if last == "conjunction":
            return bonus + (1 if participle or (verb and verb.ending == ending) else -3)
        return bonus + (0.5 if participle and not self._is_nominal(after) else -1 if participle else -4)

    def _find_missing_verb(self, words: list[Word]) -> None:
        """A sentence has a verb if any word after the first noun can be one."""
        if any(word.tag in ("verb", "auxiliary", "modal") for word in words):
            return
        options = [
            (entry.scores["verb"] - entry.scores[word.tag], word.start, word, entry)
            for before, word in zip(words, words[1:], strict=False)
            if before.tag in NOMINAL or before.tag in _TRANSPARENT
            if word.tag in (entry := self.entry(word.form)).scores and "verb" in entry.scores
        ]
        if options:
            margin, _, word, entry = max(options, key=lambda option: option[:2])
            if margin > -4:
                word.tag, word.lemma, word.ending = "verb", entry.lemmas.get("verb", word.form), entry.ending
