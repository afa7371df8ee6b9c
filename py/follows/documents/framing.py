"""What an assistant says around its answer: greetings, offers, refusals, and "according to the document".

A frame never reaches past a point where a claim could start, so "I am not sure, but it opened in 1998" is
still checked.
"""

import re

from follows.documents.traced import Traced


def _any_of(*patterns: str) -> str:
    return "(?:" + "|".join(patterns) + ")"


_GIVEN = "provided|given|supplied|above|attached|retrieved|available|following|original|news"
_KIND = "document|text|passage|article|context|source|excerpt|information|transcript|search result"
_SOURCE = _any_of(
    rf"(?:the|this|these|your) (?:(?:{_GIVEN}) )*(?:{_KIND})s?"
    r"(?: (?:that )?(?:you(?:'ve| have)? )?(?:provided|given|shared|sent|above))?",
    r"(?:passage|document|source)s? \d+(?:(?:, |,? and )\d+)*",
)
_SAYS = r"(?:also |does )?(?:say|state|mention|note|report|explain|indicate|show|confirm|add)s?"
_CITING = rf"(?:according to|based (?:solely |only )?on|as (?:stated|mentioned|noted|described) in) {_SOURCE}"
_TURN = (
    r"(?:but|because|since|(?:al)?though|however|whereas|while|(?:given|only) that"
    r"|so(?= \w+ \w)|and(?= it | the ))\b"
)
_REST = rf"(?:(?!\b{_TURN}| as (?:it|the|they|he|she)\b| - |(?-i: (?:The|It|An?) [a-z]))[^,;:—–])*"
"""The rest of a clause."""

_GREETING = _any_of(
    "sure(?: thing)?|certainly|of course|absolutely|ok(?:ay)?|alright|no problem|got it|you're welcome",
    r"(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))(?: there| (?:[MD]\w\w?\. )?\w+(?=\W*$))?",
    "(?:best|kind) regards|good luck|have a (?:great|nice|good) day",
    "(?:that's an? |what an? )?(?:great|good|excellent|interesting) question",
    r"thank(?:s| you)(?: for (?:asking|sharing|reaching out|contacting us|your \w+|the \w+))?",
    r"(?:I'm |I am )?sorry|I apologi[sz]e(?: for (?:the|any) \w+)?|unfortunately",
    "in (?:summary|short|brief|conclusion)|to (?:summari[sz]e|sum up|answer your question)|overall|tl;dr",
    "as an AI(?: language model| assistant)?",
)
_OFFER = _any_of(
    "(?:please |just )?(?:let me (?:know|summari[sz]e|explain(?! (?:how|why|that)))"
    "|feel free to (?:ask|reach|let))",
    rf"if you(?:'d| would)? (?:like|want|need|have){_REST}, (?:please |just )?(?:let me|feel free|I can|I'd)",
    r"(?:I )?hope (?:this|that|it) (?:\w+ )?(?:helps|is helpful|answers)(?!.* that )",
    "(?:I(?:'d| would|'m| am|'ll| will) (?:be )?)?(?:happy|glad) to (?:help|assist|answer|clarify)",
    "I can (?:also )?(?:help|summari[sz]e|provide|expand|explain)",
    r"(?:(?:would|do) you (?:like|want)|want me to|shall I)\b.*\?",
)
_ANNOUNCEMENT = _any_of(
    r"(?:here(?:'s| is| are)|below (?:is|are)|the following (?:is|are))(?: [\w'-]+){0,5}? "
    "(?:summary|summari[sz]ed|overview|answer|breakdown|list|recap|rundown|points|takeaways|details|facts|findings"
    "|highlights|steps|information|version|explanation|comparison|table|what I found|what the)"
    r"(?![^:]*\b(?:that|which|who)\b(?! you))"
)
_REFUSAL = _any_of(
    "I(?: do not| don't|'m not| am not) (?:know|have (?:enough|any|access|that|the|information|real-time)"
    "|sure|able)",
    "I(?: cannot| can't| can not| couldn't| could not| won't|(?:'m| am| was) unable to) "
    "(?:answer|help|assist|find|say|tell|provide|determine|verify|confirm|access|comply|fulfil+|do)",
    "(?:unable|not possible) to (?:answer|determine)|(?:not enough|insufficient) information",
    rf"{_SOURCE} do(?:es)?(?: not|n't) (?:\w+ly )?(?:say|state|mention|specify"
    r"|(?:contain|provide|include|give)(?: \w+){0,2} (?:information|details|answer))",
    rf"there(?: is|'s) (?:no|not enough) (?:information|mention){_REST} in {_SOURCE}",
    rf"none of {_SOURCE} (?:say|state|mention|specif(?:y|ie))s?",
    rf"(?:this|that)(?: information)? is(?: not|n't) "
    rf"(?:covered|mentioned|stated|specified|provided) in {_SOURCE}",
)
_CLAUSE = _any_of(
    _GREETING, rf"(?:{_OFFER}|{_ANNOUNCEMENT}|{_REFUSAL})(?!\w){_REST}", _CITING, f"(?:in|from) {_SOURCE}"
)
_PAUSE = rf"\s*(?:[,.!:;—–]+|\s-\s|$|(?={_TURN}))\s*(?:{_TURN},? (?:it {_SAYS} that )?)?"
_ATTRIBUTION = rf"{_SOURCE} (?:{_SAYS} that|(?:say|state|note)s?(?= the | it ))|{_CITING}(?= the )|note that"
_OPENING = re.compile(rf"\W{{0,5}}?(?:{_CLAUSE}{_PAUSE}|(?:{_ATTRIBUTION}) )", re.I)
_ASIDE = re.compile(rf",? \(?{_CITING}\)?(?:,|(?=[.!]?$))", re.I)
_QUESTION = re.compile(
    r"(?:wh(?:o|at|en|ere|y|ich)|how|is|are|was|were|do|does|did|can|could|would|will|shall|should|want|need"
    r"|any\w*)\b(?! you know)[^,;]*\?\W*$",
    re.I,
)
_REMARK = re.compile(r"(?:\w+: )?\W*(?:(?:https?://|www\.)\S+|word count: \d+|\(\d+ words\))\W*$", re.I)


def unframed(sentence: Traced) -> Traced:
    """What a sentence asserts; nothing, if it is all frame."""
    words = sentence
    while opening := _OPENING.match(words.text.replace("’", "'")):
        words = words[opening.end() :]
    if _QUESTION.match(words.text) or _REMARK.match(words.text) or not any(map(str.isalnum, words.text)):
        return words[:0]
    if len(words) < len(sentence) and words.text.partition(" ")[0].islower():
        words = words.edited([(0, 1, words.text[0].upper())])
    return words.sub(_ASIDE, "")
