"""Words of the hypothesis that nothing in the text supports. It runs last, on what the other units left."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.pronouns import STAND_INS
from follows.syntax.word import Word, word_set

_UNSUPPORTED = "nothing in the text supports {h}"
NOUN = Feature("noun unsupported", "against", _UNSUPPORTED)
VERB = Feature("verb unsupported", "against", _UNSUPPORTED)
MODIFIER = Feature("modifier unsupported", "against", _UNSUPPORTED)
ADDED = Feature("detail added", "against", _UNSUPPORTED)
REPLACED = Feature("other word", "against", "the text says {t}, the hypothesis {h}")
SIMILAR = Feature("only similar", "against", "{h} is only similar to {t} in the text")
VAGUE = Feature("vague word unsupported", "doubt", _UNSUPPORTED)
FEATURES = (NOUN, VERB, MODIFIER, ADDED, REPLACED, SIMILAR, VAGUE)

EMPTY = word_set("be have do exist")
_VAGUE = word_set("""locate situate base happen occur take place get make go come use become include contain
    hold call name know thing one kind type sort way time area once own other same part member belong
    involve""")
_SIMILAR_FROM = 0.45


def examine(pair: Comparison) -> None:
    spare: list[Word] | None = None
    for word in pair.claimed:
        if word in pair.match or word in pair.settled or word.lemma in EMPTY:
            continue
        if word.either and any(it.either is word.either for it in pair.match):
            continue
        if spare is None:
            spare = [
                it for it in pair.stated if it not in pair.used and it.tag not in ("possessive", "pronoun")
            ]
        row = pair.similarities[:, word.token].tolist()
        nearest = max(spare, key=lambda it: row[it.token], default=None)
        rival = pair.rival(word)
        if word.lemma in _VAGUE or (rival and rival.tag == "name" and word.lemma in STAND_INS):
            pair.note(VAGUE, word)
        elif (
            nearest
            and row[nearest.token] > _SIMILAR_FROM
            and (nearest is rival or nearest.tag != word.tag or word.tag != "adjective")
        ):
            pair.note(SIMILAR, word, nearest)
        elif rival and rival.lemma not in EMPTY and rival.tag != "pronoun":
            pair.note(REPLACED, word, rival)
        elif word.head in pair.match and word.role not in ("subject", "object") and word.tag != "verb":
            pair.note(ADDED, word)
        else:
            pair.note(
                VERB if word.tag == "verb" else NOUN if word.tag in ("noun", "pronoun") else MODIFIER, word
            )
