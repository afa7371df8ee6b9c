"""Two words that have each other's roles in the text: the dog chased the cat, or the cat the dog."""

from itertools import product

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paraphrases import CONVERSES
from follows.methods.features.evidence.paths import STRUCTURAL, roles_in
from follows.methods.features.evidence.ties import AGREES, NEAR, opposed
from follows.syntax.word import Word, word_set

CROSSED = Feature("roles exchanged", "against", "the text has {h1} and {h2} the other way round, with {t}")
REVERSED = Feature("one-way roles exchanged", "clash", CROSSED.wording)
FEATURES = (CROSSED, REVERSED)

MUTUAL = word_set("meet marry resemble match join date fight play merge border equal divorce")
_ONE_WAY = word_set("""beat defeat outscore outnumber precede succeed replace overtake exceed acquire buy own
    win lose outlive contain invent found prefer
    before after above below under beneath behind in_front_of on_top_of inside on in""")


def examine(pair: Comparison) -> None:
    for verb in pair.claimed:
        if verb.tag != "verb" or verb not in pair.match:
            continue
        arguments = [
            (role, word) for role, word in pair.arguments(verb) if word.tag not in ("date", "number")
        ]
        for (first_role, first), (role, second) in product(arguments, repeat=2):
            ordered = role != "subject" and (first_role == "subject" or (first_role == "object" != role))
            if ordered and _examine_pair(pair, verb, (first_role, first), (role, second)):
                pair.placed.update(word for _, word in arguments)
                break


def _examine_pair(pair: Comparison, verb: Word, leading: tuple[str, Word], other: tuple[str, Word]) -> bool:
    (lead, first), (role, second) = leading, other
    firsts, seconds = pair.referents(first), pair.referents(second)
    hosts = [(host, roles_in(host, firsts), roles_in(host, seconds)) for host in pair.options[verb]]
    if any(lead in ours and theirs - {lead} for _, ours, theirs in hosts):
        return False
    for host, ours, theirs in hosts:
        taken = ours - STRUCTURAL
        if lead not in theirs or lead in ours or not taken or (lead == "object" and taken != {role}):
            continue
        antonyms = pair.kind[verb] == "antonym"
        converse = antonyms or {verb.lemma, host.lemma} in CONVERSES or opposed(role, min(taken))
        mutual = verb.lemma in MUTUAL or role == "with" or (verb.lemma == "be" and role in ("object", *NEAR))
        if antonyms:
            pair.kind[verb] = "synonym"  # "Ann bought it from Tom" is "Tom sold it to Ann".
        if converse or mutual:
            pair.note(AGREES, (verb, first), (host, pair.match[first]))
        else:
            one_way = role in _ONE_WAY or (verb.lemma in _ONE_WAY and role != "from")
            joint = pair.match[first].marker if verb.lemma == "be" else None
            pair.note(REVERSED if one_way else CROSSED, (verb, first, second), joint or host)
        return True
    return False
