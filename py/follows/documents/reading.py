"""A document as the user sees it, and as statements that can each be read alone."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from follows.documents.leads import IN_DOUBT, led
from follows.documents.markup import as_seen
from follows.documents.mending import CITATION, mended
from follows.documents.outline import Sentence, sentences
from follows.documents.traced import Traced, joined
from follows.engine import limits
from follows.errors import FollowsError
from follows.resources import Resources
from follows.results import Span
from follows.text.lines import is_finished, is_title

_TAG = re.compile(r"<[^<>]*>")
_UNTICKED = re.compile(r"(?:[❌❎✗✘🚫⛔☐]\ufe0f?|\[ \]) *(?=\S)")
_MOST_MARKUP = 100
"""Characters for each word of the limit."""
_NO_SPEAKER = re.compile(
    r"(?:[QA]|Question|Answer|Note|Correction|Updated?|Edit|Myth|Fact|Claim|Example|Warning|Summary|Subject|Re|From|To|Date)\b"
)
_FIRST_PERSON = re.compile(
    r"\b(?:I(?:['’](?:m|ll|ve|d)| am| have(?:n['’]t)?| do(?:n['’]t)?)?|[Mm]y|me)(?![\w.]\w|\w)"
)
_THIRD_PERSON = {
    "I'm": " is", "I am": " is", "I'll": " will", "I've": " has", "I have": " has", "I haven't": " hasn't",
    "I'd": "'d", "I do": " does", "I don't": " doesn't", "my": "'s", "My": "'s",
}  # fmt: skip


@dataclass(frozen=True)
class Document:
    given: str
    seen: Traced
    """Without markup; traced to `given`."""
    sentences: list[Sentence]
    """Traced to `seen`."""

    def statements(self) -> list[Traced]:
        """Every sentence with its lead-in, its headers or its speaker."""
        speakers = _speakers(self.sentences)
        # A lead-in that ends in a colon is said by its items; alone, it could pass for the opposite.
        items = (each for each in self.sentences if not each.words.text.endswith(":"))
        leads = {id(lead) for each in items for lead in each.leads if lead.text.endswith(":")}
        # A topic is said only where it tells a sentence from its like in another section.
        alike = Counter(
            start for start, _ in {(_start(each), each.topic) for each in self.sentences if each.topic}
        )
        return [
            _statement(each if alike[_start(each)] > 1 else each._replace(topic=None), speakers)
            for each in self.sentences
            if id(each.words) not in leads
        ]

    def spans(self, part: Traced) -> list[Span]:
        """Where a part of a statement is seen. Marks and citations between its words do not divide it."""
        spans: list[Span] = []
        for start, end in part.runs():
            gap = self.seen.text[spans[-1][1] : start] if spans and start - spans[-1][1] < 200 else "far"
            if "\t" not in gap and not any(map(str.isalnum, CITATION.sub("", f".{gap}"))):
                start = spans.pop()[0]
            spans.append((start, end))
        return spans

    def in_given(self, span: Span) -> Span:
        return self.seen[slice(*span)].extent or (0, 0)

    def page(self, place: int) -> int | None:
        """The page of a place in what is seen, counted from 1, if the text has pages."""
        return bisect_right(self._page_ends, place) + 1 if self._page_ends else None

    @cached_property
    def _page_ends(self) -> list[int]:
        return [match.start() for match in re.finditer("\f", self.seen.text)]


def read(given: str, resources: Resources) -> Document:
    seen = as_seen(given)
    return Document(given, seen, sentences(mended(Traced.of(seen.text), resources)))


def read_all(texts: Sequence[str], most_words: int, name: str, resources: Resources) -> list[Document]:
    """The limit counts words that are seen, in all of the texts. Far past it, nothing is read first."""
    whole = " ".join(texts)
    rough = whole if len(whole) > _MOST_MARKUP * most_words else _TAG.sub("", whole)
    if limits.excess(rough, 2 * most_words, name):
        raise FollowsError(limits.excess(rough, most_words, name))
    documents = [read(text, resources) for text in texts]
    if reason := limits.excess(" ".join(each.seen.text for each in documents), most_words, name):
        raise FollowsError(reason)
    return documents


def _speakers(sentences: list[Sentence]) -> set[str]:
    """Labels are speakers where they take turns. An article's stray "Opinion:" or "Map:" is none."""
    labels = (each.label.text for each in sentences if each.label and each.opens and each.role == "prose")
    turns = Counter(label for label in labels if is_title(label) and not _NO_SPEAKER.match(label))
    is_all_talk = 4 * turns.total() >= len(sentences)
    speakers = {label for label, count in turns.items() if count > 1 or is_all_talk}
    return speakers if len(speakers) > 1 else set()


def _start(sentence: Sentence) -> str:
    return " ".join(sentence.words.text.partition(":")[0].split(" ", 2)[:2])


def _statement(sentence: Sentence, speakers: set[str]) -> Traced:
    words = _labelled(sentence, speakers)
    # A cross or an empty box may mean "no", "bad" or "not yet", so what it marks is not taken for a fact.
    if unticked := _UNTICKED.match(words.text):
        words = led((joined(IN_DOUBT),), words[unticked.end() :])
    topics = (sentence.topic,) if sentence.topic else ()
    words = led((*topics, *sentence.leads), words)
    return words if is_finished(words.text) else joined(words[: len(words.text.rstrip(",;: "))], ".")


def _labelled(sentence: Sentence, speakers: set[str]) -> Traced:
    words, label = sentence.words, sentence.label
    if label is None or (not sentence.opens and label.text not in speakers):
        return words
    if sentence.opens:
        words = words[len(label) + 1 :].strip()
    if label.text in speakers and not re.search('["“]', words.text):
        words = words.sub(
            _FIRST_PERSON, lambda said: label.text + _THIRD_PERSON.get(said[0].replace("’", "'"), "")
        )
    return led((label,), words)
