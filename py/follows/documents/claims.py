"""Which sentences of an answer claim something, and how each is to be read alone."""

import re
from collections.abc import Callable
from typing import NamedTuple

from follows.documents.framing import unframed
from follows.documents.leads import is_incomplete, led
from follows.documents.outline import Sentence
from follows.documents.reading import Document
from follows.documents.traced import Traced
from follows.engine.antecedents import standing_alone
from follows.resources import Resources
from follows.resources.lexicon.stop_words import STOP_WORDS
from follows.results import Span
from follows.syntax.parser import Parser
from follows.text import tokens
from follows.text.lines import LABEL, is_finished, is_title

# These speak of the answer itself, and not of its subject.
_SIGNPOST = re.compile(
    r"(?:(?:the|a|some|key|main|short|brief|final|quick|other|additional|important|executive) )*"
    r"(?:summary|answer|overview|conclusion|notes?|points?|takeaways?|highlights|facts?|details|findings"
    r"|background|introduction|response|explanation|tl;dr|bottom line|(?:step|point) \d+)"
    r"(?: (?:of|from|in|about)(?: \w+){1,3}| (?:are|is|include)(?: as follows| the following)?)?\W*$",
    re.I,
)
_REFERENCES = re.compile(r"(?:sources|references|citations|footnotes|bibliography|works cited)\W*$", re.I)
_QUALIFIES = re.compile(
    r"\b(?:not?|never|none|myths?|false|wrong|untrue|rumou?rs?|alleg\w+|if|unless|before|after)\b", re.I
)
_ASKS = re.compile(r"(?:Why|How|What|Who|When|Where)\b[^,]*$")
_FOOTNOTE_MARK = re.compile(r"\n\[\^?\w+\]:? \Z")
_ASPECTS = frozenset(
    """history cost price location size purpose feature design impact result outcome date time hour status
    description context timeline information""".split()  # noqa: SIM905
)
"""Anything has these, so as labels they single nothing out."""
_CITES = re.compile(r"""https?:|www\.|\(\d{4}\)|["“]| [-–—|] |^(?:Source|Passage|Document) \d""")
_VERBLESS_NEWS = re.compile(
    r"[$£€]\s?\d|\d\s?(?:%|percent|million|billion)|^no\s|\w (?:up|down|guilty|innocent|dead|(?:un)?safe"
    r"|(?:il)?legal|bankrupt|(?:in)?effective|harmless|dangerous)(?:$| (?:of|in|for|after|at|by|against)\b)",
    re.I,
)
_LONGEST_HEADING = 8


class Claim(NamedTuple):
    text: str
    """As it is seen."""
    seen: Span
    reading: Traced | None
    """What is to be judged; None if it asserts nothing."""


def claims_of(document: Document, mentions: Callable[[str], bool], resources: Resources) -> list[Claim]:
    """Every sentence, with its reading. `mentions` tells whether the source has a word."""
    reader = _Reader(mentions, resources)
    sentences = document.sentences
    asserted = list(map(reader.asserted, sentences))
    leads = [
        reader.leads(sentence) if words else () for sentence, words in zip(sentences, asserted, strict=True)
    ]
    taken_up = {id(lead) for each in leads for lead in each if not is_finished(lead.text)}
    claims: list[Claim] = []
    earlier: list[str] = []
    for index, sentence in enumerate(sentences):
        words = asserted[index]
        seen = (sentence.own or sentence.words).extent or (0, 0)
        is_footnote = _FOOTNOTE_MARK.search(document.seen.text, max(seen[0] - 12, 0), seen[0])
        titles = is_footnote or _is_heading(sentences, index)
        if id(sentence.words) in taken_up or (titles and not reader.states(words)):
            words = words[:0]
        reading = None
        if words:
            whole = led(tuple(map(unframed, leads[index])), words)
            reading = whole.edited(standing_alone(whole.text, earlier, resources))
            earlier.append(reading.text)
        text = sentence.words.text if sentence.own else document.seen.text[slice(*seen)]
        claims.append(Claim(text, seen, reading))
    return claims


def _is_heading(sentences: list[Sentence], index: int) -> bool:
    """Whether it stands as a heading or a label does. A bare "Paris" with nothing under it is an answer."""
    sentence = sentences[index]
    text = sentence.words.text
    if sentence.role == "heading" or text.endswith(":"):
        return True
    if sentence.role != "prose" or sentence.label or not sentence.opens or is_finished(text):
        return False
    if text.count(" ") >= _LONGEST_HEADING or index + 1 == len(sentences) or any(map(str.isdigit, text)):
        return False
    before, after = sentences[index - 1], sentences[index + 1]
    ends_a_list = (
        index and before.role == "prose" and not is_finished(before.words.text) and unframed(before.words)
    )
    heads = after.role != "prose" or (is_finished(after.words.text) and bool(unframed(after.words)))
    return bool(_SIGNPOST.match(text)) or (heads and not ends_a_list)


class _Reader:
    def __init__(self, mentions: Callable[[str], bool], resources: Resources) -> None:
        self._mentions, self._resources = mentions, resources
        self._in_a_reference = False

    def asserted(self, sentence: Sentence) -> Traced:
        """The sentence without its frame, and without a label that only names its topic."""
        if any(_REFERENCES.match(lead.text) for lead in sentence.leads) and sentence.role == "item":
            if sentence.opens:
                self._in_a_reference = not self._is_prose(sentence.words.text)
            if self._in_a_reference:
                return sentence.words[:0]
        words = unframed(sentence.words)
        label = LABEL.match(words.text) if sentence.label and sentence.opens else None
        if not label:
            return words
        rest = unframed(words[label.end() :])
        if (
            not rest
            or _SIGNPOST.match(label[1])
            or (self._is_clause(rest.text) and not self._narrows(label[1], rest.text))
        ):
            return rest
        return led((words[: label.end(1)],), rest)

    def leads(self, sentence: Sentence) -> tuple[Traced, ...]:
        """Those of its lead-ins without which it would say something else."""

        def is_needed(lead: Traced) -> bool:
            if not lead or _SIGNPOST.match(lead.text) or _REFERENCES.match(lead.text):
                return False
            if is_incomplete(lead) or not (sentence.own or self._is_clause(sentence.words.text)):
                return True
            return not self._is_clause(lead.text) and self._narrows(lead.text, sentence.words.text)

        leads = tuple(lead for lead in sentence.leads if is_needed(unframed(lead)))
        topic = sentence.topic
        if topic and self._is_a_subject(topic.text):
            return topic, *leads
        return leads

    def _is_a_subject(self, heading: str) -> bool:
        """Whether it names something that the source speaks of, and not just a side of the matter."""
        words = [word for word in tokens.words(heading) if word.lower() not in STOP_WORDS]
        is_general = _SIGNPOST.match(heading) or self._is_clause(heading) or not self._narrows(heading, "")
        return not is_general and all(map(self._mentions, words))

    def states(self, heading: Traced) -> bool:
        """Whether a heading is a claim too: "Mayor resigns", "Sales up 40%"."""
        text = heading.text
        if not text or _SIGNPOST.match(text) or _ASKS.match(text) or is_incomplete(heading):
            return False
        return bool(_VERBLESS_NEWS.search(text)) or self._is_clause(text) or self._may_have_a_verb(text)

    def _is_prose(self, text: str) -> bool:
        """Unlike a reference: "Sources" may head a list of where the money comes from."""
        return is_finished(text) and not is_title(text) and not _CITES.search(text) and self._is_clause(text)

    def _may_have_a_verb(self, headline: str) -> bool:
        """The parser is least sure of headlines ("Drug cures colds"), and in doubt a line is checked."""
        words = tokens.words(headline.lower())
        for before, word, after in zip(words, words[1:], [*words[2:], "and"], strict=False):
            counts = self._resources.lexicon.tag_counts(word)
            if not counts.get("v") or word.endswith("ing"):
                continue
            agrees = after not in STOP_WORDS if word.endswith("s") else before.endswith("s")
            if agrees or counts["v"] > 0.9 * sum(counts.values()):
                return True
        return False

    def _narrows(self, label: str, claim: str) -> bool:
        """Whether a label could change what is claimed, as "Adults" does where the source speaks of them."""
        lexicon = self._resources.lexicon
        said = set(map(lexicon.lemma, tokens.words(claim)))
        words = [word for word in tokens.words(label) if word.lower() not in STOP_WORDS]
        words = [word for word in words if lexicon.lemma(word, "n") not in _ASPECTS]
        words = [word for word in words if said.isdisjoint([word.lower(), *lexicon.lemmas(word)])]
        is_specific = any(
            word not in lexicon or lexicon.is_proper(word) or word[0].isdigit() for word in words
        )
        return is_specific or bool(_QUALIFIES.search(label)) or any(map(self._mentions, words))

    def _is_clause(self, text: str) -> bool:
        """Whether it has a subject and a verb. Every word of a title would pass for a name."""
        text = text.capitalize() if is_title(text) and not is_finished(text) else text
        return any(
            sentence.children(sentence.root, "nsubj", "csubj", "expl")
            for sentence in self._resources.shared(Parser).parse(text.rstrip(".:") + ".")
        )
