"""Making a claim that opens with a pronoun stand alone.

Left as it is, "She won a medal" would be supported by any woman in the source who won one.
"""

import re
from collections.abc import Sequence

from follows.resources import Resources
from follows.syntax import Parser
from follows.syntax.word import Word

_OPENING_PRONOUN = re.compile(
    r"(?:[^,]{1,40},\s*|(?:and|but|then|later|today)\s+)??(?:(he|she|it|they)|(his|her|its|their))(?=\s|['’]s\s)",
    re.IGNORECASE,
)
# This "it" stands for nothing: "It rained", "It is likely that", "It took a year to".
_EMPTY_IT = re.compile(
    r"it\s+(?:rain|snow|seem|appear|turn(?:s|ed) out"
    r"|(?:is|was|takes|took)(?:\s+\w+){1,3}\s+(?:that|whether|to)\b)",
    re.IGNORECASE,
)
_CLAIMS_BACK = 6


def standing_alone(claims: Sequence[str], index: int, resources: Resources) -> str:
    """The claim, with the words that its opening pronoun stands for if an earlier claim has them."""
    claim = claims[index]
    opening = _OPENING_PRONOUN.match(claim)
    if not opening or not index:
        return claim
    start, end = opening.span(opening.lastindex or 0)
    if _EMPTY_IT.match(claim, start):
        return claim
    context = "".join(f"{earlier}\n\n" for earlier in claims[max(0, index - _CLAIMS_BACK) : index])
    words = resources.shared(Parser).parse(context + claim)
    named = next((_named_by(word) for word in words if word.start == len(context) + start), None)
    if named is None or named.end > len(context):
        return claim
    first = min((word for word in words if word.phrase is named), key=lambda word: word.start)
    phrase = context[(named.determiner or first).start : named.end]
    if named.determiner and named.determiner.form in ("a", "an", "the"):
        phrase = ("the" if start else "The") + context[named.determiner.end : named.end]
    return claim[:start] + phrase + ("'s" if opening[2] else "") + claim[end:]


def _named_by(pronoun: Word) -> Word | None:
    """A name where the antecedent has one: "the mayor, Paula Reyes" is Paula Reyes."""
    for antecedent in pronoun.aliases:
        if antecedent.index < pronoun.index:
            mentions = [word for word in (antecedent, *antecedent.aliases) if word.index < pronoun.index]
            return next((word for word in mentions if word.tag == "name"), antecedent)
    return None
