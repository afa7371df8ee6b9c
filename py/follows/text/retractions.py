"""Sentences that deny or correct the one before them, and so must be read with it."""

import re

_WHAT_WAS_SAID = (
    r"(?:(?:all|none) of )?(?:this|that|it|these|those"
    r"|the (?:claim|report|rumou?r|story|allegation|statement)s?)"
    r"(?:,? \w+,?){0,2}?"
)
_IS = r"(?:['’]s| is| are| was| were| ha(?:s|d|ve)(?: \w+)? been| proved| turn(?:ed|s) out)"
_UNTRUE = (
    r"(?:false|untrue|wrong|incorrect|inaccurate|mistaken|unfounded|baseless|nonsense|retracted|debunked"
    r"|disprove[dn]|refuted|an? (?:myth|lie|hoax|mistake|error|misconception|typo))"
)
_NOT_TRUE = (
    r"(?:n['’]t|(?: \w+)? (?:not|no longer|never))(?: \w+){0,2}? (?:true|so|correct|accurate|the case)"
)
_DENIAL = (
    rf"{_WHAT_WAS_SAID}(?:{_IS}(?:(?: (?!not\b)\w+){{0,3}}? {_UNTRUE}|{_NOT_TRUE})"
    r"| never happened| did(?:n['’]t| not) happen)"
    rf"|none of (?:this|that|it){_IS} true|false|wrong|not (?:so|true)"
)
_CORRECTION = (
    r"(?:correction|erratum|retraction)[^.:]{0,30}:|(?:scratch|strike|disregard) that\b|I misspoke\b"
)
# A speaker's label may come first. A denial that goes on, as in "It is wrong to steal", is about something
# else.
_RETRACTION = re.compile(
    r"[.!?\n]\W{0,5}(?:\w[\w .]{0,30}: )?(?:(?:but|however|yet|in fact|actually|no|well|sorry)\W{1,3}){0,2}"
    rf"(?:{_CORRECTION}|(?:{_DENIAL})\b(?! (?!and|but|because|as|though|however|at all)\w))",
    re.IGNORECASE,
)
_DISPUTE = re.compile(
    r"\b(?:den(?:y|ie[sd])|dispute[sd]|refute[sd]|retract(?:s|ed)|untrue|not true|false|no evidence)\b"
    r"|^\W*(?:in fact|in reality|actually|update|edit|clarification)\b",
    re.IGNORECASE,
)
_DISTANCING = re.compile(
    r"\b(?:not|no|never|sa(?:id|ys?)|claim(?:s|ed)?|allege[sd]?|believe[sd]?)\b|n['’]t\b"
)


def has_retraction(text: str) -> bool:
    return bool(_RETRACTION.search(text))


def retracts(sentence: str) -> bool:
    """Whether the writer takes back what came before: "That is false", "Correction: ..."."""
    return bool(_RETRACTION.match(f".{sentence}"))


def disputes(sentence: str) -> bool:
    """Whether anyone may be denying what came before."""
    return retracts(sentence) or bool(_DISPUTE.search(sentence))


def outlives_retraction(hypothesis: str, sentence: str) -> bool:
    """Whether the hypothesis may hold though the sentence is false: it denies that, or only reports it."""
    ours, theirs = (set(_DISTANCING.findall(each)) for each in (hypothesis, sentence))
    return bool(ours - theirs or ours - {"not", "no", "never", "n't", "n’t"})
