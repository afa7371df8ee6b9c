"""Nominalisations and phrasal verbs: the same event in another grammatical shape."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.resources.lexicon import Lexicon
from follows.syntax.word import Word, word_set

DERIVED = Feature("derived word", "for", "{h} restates {t} in the text")
PHRASAL = Feature("phrasal verb", "for", "{t} in the text means {h}")
OTHER_PARTICLE = Feature("other particle", "doubt", "the text says {t}, the hypothesis {h}")
IDIOM = Feature("particle dropped", "against", "{t} in the text means something other than plain {h}")
FEATURES = (IDIOM, DERIVED, PHRASAL, OTHER_PARTICLE)

_OPPOSITE_PARTICLES = ({"on", "off"}, {"up", "down"}, {"in", "out"})
_IDLE_PARTICLES = word_set("up down around back out")
_IDIOMS = word_set("""run_out give_up give_in turn_down turn_up call_off put_off put_down take_off take_over
    break_up break_down break_out pass_away pass_out look_up make_up set_off blow_up let_down carry_out
    bring_up throw_up show_off lay_off work_out find_out drop_out hold_up""")
_SENSES = 6


def examine(pair: Comparison) -> None:
    _match_compounds(pair)
    for word in pair.claimed:
        other = pair.match.get(word)
        if other and pair.kind[word] == "derived":
            pair.note(DERIVED, word, other)
        elif other and pair.kind[word] == "same" and word.tag == other.tag == "verb":
            _compare_particles(pair, word, other)
        elif other and pair.kind[word] == "synonym" and (word.particle or other.particle):
            pair.note(PHRASAL, word, other)
            pair.settled.add(word)
        elif word.tag == "verb" and word not in pair.settled and (word.particle or not pair.supported(word)):
            _match_phrase(pair, word)


def _particle(verb: Word, passage: list[Word]) -> str:
    """Its particle, or the preposition after it, which may be one."""
    after = passage[verb.index + 1] if verb.index + 1 < len(passage) else None
    word = verb.particle or (after if after and after.tag == "preposition" else None)
    return word.form if word else ""


def _compare_particles(pair: Comparison, word: Word, other: Word) -> None:
    if not (word.particle or other.particle or other.filling("out of")):
        return
    ours, theirs = _particle(word, pair.hypothesis), _particle(other, pair.text).removesuffix(" of")
    if {ours, theirs} in _OPPOSITE_PARTICLES and word.particle and other.particle:
        pair.kind[word] = "antonym"
    elif ours.removesuffix(" of") == theirs:
        return
    elif word.particle and (other.particle or ours not in _IDLE_PARTICLES):
        pair.note(OTHER_PARTICLE, word, other)
    elif f"{other.lemma} {theirs}" in _IDIOMS:
        pair.note(IDIOM, word, other)


def _phrases(verb: Word, passage: list[Word], lexicon: Lexicon) -> list[str]:
    """The longer verbs of WordNet that this one starts: "call off", "take place", "get rid of"."""
    after = [word.form for word in passage[verb.index + 1 : verb.index + 3]]
    endings = {_particle(verb, passage), " ".join(after[:1]), " ".join(after)} - {""}
    return [phrase for ending in sorted(endings) if lexicon.senses(phrase := f"{verb.lemma} {ending}", "v")]


def _match_phrase(pair: Comparison, word: Word) -> None:
    lexicon = pair.lexicon
    ours = _phrases(word, pair.hypothesis, lexicon)
    for other in pair.stated:
        if other.tag != "verb" or (other in pair.used and pair.match.get(word) is not other):
            continue
        if pair.fit(word, other) < 0.7 or not ((theirs := _phrases(other, pair.text, lexicon)) or ours):
            continue
        for our_phrase in ours or [word.lemma]:
            wanted = set(lexicon.senses(our_phrase, "v")[:_SENSES])
            for phrase in theirs or [other.lemma]:
                senses = lexicon.senses(phrase, "v")[:_SENSES]
                opposed = {
                    it for sense in senses for name in lexicon.names(sense) for it in lexicon.antonyms(name)
                }
                if any(
                    sense in wanted or not wanted.isdisjoint(lexicon.related(sense, "hypernym"))
                    for sense in senses
                ):
                    pair.pair(word, other, "synonym")
                    pair.note(PHRASAL, word, other)
                elif our_phrase in opposed or phrase in lexicon.antonyms(our_phrase):
                    pair.pair(word, other, "antonym")
                else:
                    continue
                pair.settled.update(pair.hypothesis[word.index + 1 : word.index + len(our_phrase.split())])
                return


def _match_compounds(pair: Comparison) -> None:
    """One word on one side and two on the other: "football" and "foot ball", "e-mail" and "email"."""
    missing = {word.form: word for word in pair.claimed if word not in pair.match}
    if not missing:
        return
    for first, second in zip(pair.text, pair.text[1:], strict=False):
        if word := missing.get(first.form + second.form):
            pair.pair(word, second, "same")
    stated = {word.form: word for word in pair.stated}
    for first, second in zip(pair.hypothesis, pair.hypothesis[1:], strict=False):
        if other := stated.get(first.form + second.form):
            pair.pair(first, other, "same")
            pair.pair(second, other, "same")
