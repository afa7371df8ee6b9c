"""What the tagger knows at one word: the tags behind it, and guesses at those ahead."""

from collections.abc import Callable

from follows.syntax.tagging.entries import Entry
from follows.syntax.word import Word

_JOINING = "-$£€\"“'"
_IN_NOUN_PHRASE = ("noun", "name", "adjective", "number")


class Context:
    def __init__(self, words: list[Word], entry: Callable[[str], Entry]) -> None:
        self.words = words
        self.entry = entry
        self.guesses = [
            ""
            if word.gap.strip(_JOINING)
            else word.tag or ("name" if word.text.istitle() else entry(word.form).likeliest)
            for word in words
        ] + [""]
        """The likeliest tag of each word as seen from the one before, or "" where punctuation parts them."""
        self.place = 0
        self.before: Word | None = None
        """The last word that is not an adverb."""
        self.verb: Word | None = None
        """The verb of the present clause, once it has one."""

    @property
    def after(self) -> Word | None:
        return self.words[self.place + 1] if self.place + 1 < len(self.words) else None

    @property
    def following(self) -> str:
        return self.guesses[self.place + 1]

    def noun_follows(self) -> bool:
        following = self.guesses[self.place + 1]
        if following == "verb":
            return self.entry(self.words[self.place + 1].form).nominal
        return following in _IN_NOUN_PHRASE

    def finite_verb_follows(self) -> bool:
        after = self.after
        if after is None or after.tag:
            return self.following in ("auxiliary", "modal")
        entry = self.entry(after.form)
        return entry.ending == "s" and entry.score("verb") > entry.score("noun") - 1
