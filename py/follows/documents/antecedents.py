"""Making a claim that opens with a pronoun stand alone.

Left as it is, "She won a medal" would be supported by any woman in the source who won one. The source has no
say in what the pronoun means, or it would always mean whoever makes the claim true.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from follows.resources import Resources
from follows.resources.lexicon import Lexicon
from follows.syntax.parser import Parser
from follows.syntax.people import GENDERED_NOUNS, GIVEN_NAMES
from follows.syntax.tree import Sentence, Token

_OPENING_PRONOUN = re.compile(
    r"(?:[^,:]{1,40}[,:]\s*|(?:and|but|then|later|today)\s+)??"
    r"(?:(he|she|it|they)|(his|her|its|their))(?=\s|['’]s\s)",
    re.IGNORECASE,
)
# This "it" stands for nothing: "It rained", "It is likely that", "It took a year to".
_EMPTY_IT = re.compile(
    r"it\s+(?:rain|snow|seem|appear|turn(?:s|ed) out)"
    r"|it(?:['’]s|\s+(?:is|was|has been|remains|became|(?:will|would|may) be|takes|took))"
    r"(?:\s+\w+){1,3}\s+(?:that|whether|to|if|how|why)\b|it(?:['’]s| is| was) time\b",
    re.IGNORECASE,
)
_SUBJECT_FORMS = {"his": "he", "her": "she", "its": "it", "their": "they"}
_PHRASE_PARTS = ("det", "amod", "compound", "flat", "nummod", "nmod:poss", "nmod:desc", "conj")
_CLAIMS_BACK = 6


class _Mention(NamedTuple):
    words: str
    pronouns: set[str]
    """Those that could stand for it."""
    salience: float


def standing_alone(claim: str, earlier: Sequence[str], resources: Resources) -> list[tuple[int, int, str]]:
    """Where the claim's opening pronoun stands and what for, if an earlier claim has the words."""
    opening = _OPENING_PRONOUN.match(claim)
    if not opening or not earlier:
        return []
    start, end = opening.span(opening.lastindex or 0)
    if _EMPTY_IT.match(claim, start):
        return []
    pronoun = _SUBJECT_FORMS.get(claim[start:end].lower(), claim[start:end].lower())
    texts = earlier[-_CLAIMS_BACK:][::-1]
    fitting = [
        (mention.salience - 2 * back + (mention.pronouns == {pronoun} <= {"he", "she"}), mention.words)
        for back, (text, sentences) in enumerate(
            zip(texts, resources.shared(Parser).parse_all(texts), strict=True)
        )
        for sentence in sentences
        for mention in _mentions(sentence, text, resources.lexicon)
        if pronoun in mention.pronouns
    ]
    if not fitting:
        return []
    words = re.sub(r"^(?:[Aa]n?|The) ", "the ", max(fitting, key=lambda each: each[0])[1])
    words = words[0].upper() + words[1:] if claim[start].isupper() else words
    return [(start, end, words + ("'s" if opening[2] else ""))]


def _mentions(sentence: Sentence, text: str, lexicon: Lexicon) -> Iterator[_Mention]:
    for noun in sentence.tokens:
        is_part = noun.relation.startswith(("compound", "flat", "nmod:desc", "appos"))
        if noun.upos not in ("NOUN", "PROPN") or is_part or noun.date or noun.amount:
            continue
        # "The mayor, Paula Reyes" is Paula Reyes.
        name = next((each for each in sentence.children(noun, "appos") if each.upos == "PROPN"), noun)
        parts = sorted([name, *sentence.children(name, *_PHRASE_PARTS)], key=lambda each: each.index)
        first = sentence.subtree(parts[0])[0] if parts[0] is not name else name
        last = parts[-1]
        if last is not name and last.relation == "conj":
            last = max([last, *sentence.children(last, "flat")], key=lambda each: each.index)
        is_subject = noun.relation.startswith("nsubj")
        salience = 2.5 * is_subject + (is_subject and noun.head == sentence.root.index)
        # A bare noun, as in "Entry is free", seldom names the thing that is talked about.
        salience -= 3 * (noun.tag == "NN" and len(parts) == 1)
        pronouns = _pronouns(name, parts, lexicon)
        yield _Mention(text[first.start : last.end], pronouns, salience - 0.01 * noun.index)


def _pronouns(noun: Token, parts: Sequence[Token], lexicon: Lexicon) -> set[str]:
    if noun.tag in ("NNS", "NNPS") or any(part.relation == "conj" and part is not noun for part in parts):
        return {"they"}
    is_name = noun.upos == "PROPN"
    has_article = any(part.relation == "det" for part in parts)
    for part in parts if is_name and not has_article else [noun]:
        if gender := GENDERED_NOUNS.get(part.lemma) or (is_name and GIVEN_NAMES.get(part.form)):
            return {"he", "she"} if gender == "either" else {gender}
    if is_name and not has_article:
        return {"it"} if lexicon.is_a(noun.form, "location", senses=1) else {"he", "she", "it"}
    return {"he", "she"} if lexicon.is_a(noun.lemma, "person", senses=1) else {"it"}
