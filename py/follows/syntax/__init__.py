"""A light syntax layer: enough of a sentence's structure to tell who did what, and whether it is asserted."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from follows.syntax.amounts import read_amounts
from follows.syntax.clauses import link_clauses
from follows.syntax.ellipsis import fill_gaps
from follows.syntax.moments import read_moments
from follows.syntax.people import GENDERED_NOUNS, GIVEN_NAMES
from follows.syntax.phrases import find_phrases
from follows.syntax.pronouns import link_mentions
from follows.syntax.scope import mark_scope
from follows.syntax.splitting import join_phrases, split_words
from follows.syntax.tagging import Tagger
from follows.syntax.word import Word

if TYPE_CHECKING:
    from follows.resources import Resources

_PASSAGES_KEPT = 64


class Parser:
    """Get one with `resources.shared(Parser)`. Parses are cached, so treat their words as read-only."""

    def __init__(self, resources: "Resources") -> None:
        self._lexicon = resources.lexicon
        self._tagger = Tagger(self._lexicon)
        self.parse = lru_cache(maxsize=_PASSAGES_KEPT)(self._parse)

    def _parse(self, source: str) -> list[Word]:
        words = join_phrases(read_amounts(read_moments(split_words(source), source), source), source)
        for index, word in enumerate(words):
            word.index = index
        supplied: list[Word] = []
        for _, group in groupby(words, attrgetter("sentence")):
            sentence = list(group)
            self._tagger.tag(sentence)
            link_clauses(find_phrases(sentence))
            verbs = fill_gaps(sentence, words) if len(words) > 4 else []
            mark_scope(
                [*verbs, *sentence] if verbs else sentence, question=source.startswith("?", sentence[-1].end)
            )
            supplied += verbs
        words += supplied
        link_mentions(words, self.is_person)
        return words

    def is_person(self, word: Word) -> bool | None:
        """None for a name that could be anyone's or anything's."""
        if word.tag != "name":
            return self._lexicon.is_a(word.lemma, "person", senses=1)
        if any(
            it.form in GIVEN_NAMES or it.form in GENDERED_NOUNS for it in (word, *word.filling("modifier"))
        ):
            return True
        if word.determiner or self._lexicon.is_a(word.form, "location", senses=1):
            return False
        return None
