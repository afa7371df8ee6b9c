"""The hypothesis says less than the text, where saying less does not keep truth."""

from collections.abc import Iterator
from math import prod

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Word
from follows.methods.logic.modifiers import idioms, obstacle
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import DOWN, UP
from follows.resources.lexicon.relations import Relation

_RESTRICTING = ("amod", "compound", "nmod", "obl", "acl", "advmod", "advcl", "obj", "xcomp")
_QUALIFYING = ("advmod", "det:predet", "discourse", "dep", "compound:prt")
_IDLE = ("filler", "negation", "negative_polarity")


def _turning(word: Word) -> list[Phrase]:
    """What keeps a word's place from being upward. Verbs and nouns that are merely unknown do not."""
    known = [
        op
        for op in word.operators
        if op.sign == DOWN or not (op.effect == "suspends" or (op.trigger.pos == "n" and op.trigger.marker))
    ]
    return [] if prod(op.sign for op in known) == UP else [op.trigger for op in known if op.sign != UP]


def _left_out(pair: Comparison, host: Word, *roles: str) -> Iterator[Phrase]:
    """The dependents of a word of the text, in these roles, of which the hypothesis keeps nothing."""
    know = host.sentence.know
    for phrase in host.phrase.all(*roles):
        is_kept = any(it.phrase in phrase.words() for it in pair.claims) or any(
            it.form == phrase.form for it in pair.claims[host].phrase.parts
        )
        if not is_kept and not any(phrase.lemma in know[name] for name in _IDLE):
            yield phrase


def direction(pair: Comparison) -> Iterator[Finding]:
    """Where a place is not upward, no word may be widened and no modifier left out."""
    if pair.narrowing:
        wording = "{h[0]} only narrows what is denied, supposed or said of all"
        yield finding("right_direction", wording, [], pair.narrowing)
    for other, word in pair.claims.items():
        if not (causes := _turning(word)):
            continue
        where = "in a statement about a whole kind" if causes[0].upos == "NOUN" else "under {h[1]}"
        if pair.matches[word].relation in (Relation.HYPERNYM, Relation.PART_OF):
            wording = f"{{h[0]}} is more general than {{t[0]}}, which is not safe {where}"
            yield finding("wrong_direction", wording, [other], [word, causes[0]])
        sentence = other.sentence
        for phrase in _left_out(pair, other, *_RESTRICTING):
            # A title, or an aside between commas, narrows nothing.
            is_title = phrase.role == "compound" and sentence.know.is_person(phrase.lemma)
            is_aside = is_title or "," in sentence.words[sentence.stretch[phrase].start].gap[1]
            sign = sentence.sign(phrase, sentence.stretch[phrase])
            if not is_aside and (
                sign == DOWN or (sign != UP and (word.kind != "name" or word.phrase.plural))
            ):
                name = "wrong_direction" if sign == DOWN else "limit_dropped"
                wording = f"the hypothesis leaves out {{t[0]}}, which is not safe {where}"
                yield finding(name, wording, [phrase], [word, causes[0]])


def lost_meaning(pair: Comparison) -> Iterator[Finding]:
    """A fake gun is no gun, and a hot dog no dog. Nor may a word be left out that `logic` does not know."""
    wording = "the hypothesis leaves out {t[0]}, which may change what {h[0]} means"
    for other, word in pair.claims.items():
        sentence, host = other.sentence, other.phrase
        if pair.matches[word].support < 1:
            if idiom := host.role == "obj" and idioms(sentence).get(host):
                yield finding("meaning_changed", f"“{idiom}” has a meaning of its own", [other], [word])
            continue
        for phrase in _left_out(pair, other, *_RESTRICTING, *_QUALIFYING):
            why = obstacle(sentence, phrase, host)
            if phrase.role in ("amod", "compound") and other.kind == "noun":
                if why or sentence.know.is_idiom(f"{phrase.form} {host.lemma}", host.lemma, "n"):
                    yield finding("meaning_changed", wording, [phrase, other], [word])
            elif why:
                yield finding("limit_dropped", wording, [phrase, other], [word])
            elif why is None and phrase in host.all(*_QUALIFYING):
                yield finding("unexplained", "no rule allows {t[0]} to be left out", [phrase], [word])
