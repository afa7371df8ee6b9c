"""Real sentences, each paired with itself after one small change, so that long matches cannot hide one."""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from follows.resources import Resources
from follows.results import Pair, Verdict
from follows.syntax import Parser
from follows.syntax.word import Word
from follows.text.sentences import sentence_spans

_NAMES = ("Halvorsen", "Okonkwo", "Marchetti", "Lindqvist", "Tanaka", "Brennan")
_DETAILS = ("during a thunderstorm", "with a borrowed trumpet", "near the aquarium", "despite a bribe")
_ADJECTIVES = ("stolen", "secret", "wooden", "controversial", "famous", "Norwegian")
_NOUNS = ("giraffe", "orchestra", "submarine", "bakery", "volcano", "umbrella")
_EACH = 2


def _put(sentence: str, word: Word, text: str) -> str:
    return sentence[: word.start] + text + sentence[word.end :]


def _asserted(words: list[Word], chance: random.Random) -> list[Word]:
    plain = [word for word in words if not word.downward and not word.hedges]
    return chance.sample(plain, len(plain))


def _changes(sentence: str, words: list[Word], chance: random.Random) -> Iterator[tuple[str, Verdict]]:
    put, plain = partial(_put, sentence), _asserted(words, chance)
    if figures := [it for it in plain if it.text.isdecimal() and it.tag in ("number", "date")]:
        yield put(figures[0], str(int(figures[0].text) + chance.randint(2, 9))), "contradiction"
    names = [word for word in plain if word.tag == "name" and word.phrase is word]
    if names:
        yield put(names[0], chance.choice(_NAMES)), "not_entailment"
    if verbs := [it for it in plain if it.tag == "verb" and it.head is None and it.finite]:
        verb = verbs[0]
        first = verb.auxiliaries[0] if verb.auxiliaries else verb
        if first is not verb or verb.lemma == "be":
            yield put(first, f"{first.text} not"), "contradiction"
        elif verb.ending in ("ed", "s"):
            yield put(verb, f"{'did' if verb.ending == 'ed' else 'does'} not {verb.lemma}"), "contradiction"


def _additions(sentence: str, words: list[Word], chance: random.Random) -> Iterator[tuple[str, Verdict]]:
    put, plain = partial(_put, sentence), _asserted(words, chance)
    nouns = [it for it in plain if it.tag == "noun" and it.phrase is it and not it.filling("modifier")]
    if nouns:
        yield put(nouns[0], f"{chance.choice(_ADJECTIVES)} {nouns[0].text}"), "neutral"
        yield put(nouns[-1], chance.choice(_NOUNS)), "not_entailment"
    if not any(word.downward for word in words):
        yield f"{sentence.rstrip('. ')} {chance.choice(_DETAILS)}.", "neutral"


def _shortened(sentence: str, words: list[Word], chance: random.Random) -> str:
    """The sentence without one of its adjectives, which then still follows."""
    spare = [
        word
        for word in words
        if word.tag == "adjective" and word.phrase and word.phrase.tag == "noun" and not word.downward
        if word.form not in ("former", "fake", "alleged")
        and word.gap != "-"
        and sentence[word.end : word.end + 1] == " "
    ]
    if not spare:
        return sentence
    word = chance.choice(spare)
    return sentence[: word.start] + sentence[word.end + 1 :]


def pairs(sources: Sequence[Pair], resources: Resources) -> list[Pair]:
    parse = resources.shared(Parser).parse
    made: list[Pair] = []
    for source in {pair.text: pair for pair in sources}.values():
        chance = random.Random(source.text)
        start, end = chance.choice(sentence_spans(source.text))
        sentence = _shortened(source.text[start:end], parse(source.text[start:end]), chance)
        if len(parse(sentence)) < 5:
            continue
        changes = [
            *_changes(sentence, parse(sentence), chance),
            *_additions(sentence, parse(sentence), chance),
        ]
        for hypothesis, label in [
            (sentence, "entailment"),
            *chance.sample(changes, min(_EACH, len(changes))),
        ]:
            made.append(source._replace(hypothesis=hypothesis, label=label))
    return made


def false_claims(sources: Sequence[Pair], resources: Resources) -> list[Pair]:
    """Hypotheses that followed in other words, until a number, a name or a negation was changed."""
    parse = resources.shared(Parser).parse
    return [
        source._replace(hypothesis=hypothesis, label=label)
        for source in sources
        if source.label == "entailment"
        for hypothesis, label in _changes(
            source.hypothesis, parse(source.hypothesis), random.Random(source.text)
        )
    ]
