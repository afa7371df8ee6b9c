"""From a text to its sentences, each a tree."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from follows.syntax.cutting import cut
from follows.syntax.joining import join
from follows.syntax.lemmas import lemma
from follows.syntax.network import WEIGHTS, Analysis, Network
from follows.syntax.tree import Sentence, Token
from follows.text.capitals import is_caseless, is_shouted
from follows.text.sentences import sentence_spans
from follows.text.spelling import straight

if TYPE_CHECKING:
    from follows.resources import Resources

_MOST_KEPT = 4000
_ONE_TO_A_HEAD = ("nsubj", "obj", "iobj", "appos", "obl:agent", "nmod:poss")
_OF_A_VERB = {"nmod": "obl", "appos": "obj", "flat": "obj"}
_LONGEST = 150
"""The network reads a longer sentence in pieces, since the work grows with the square of the length."""


class Parser:
    """Get one with `resources.shared(Parser)`. Parses are cached, so treat them as read-only."""

    def __init__(self, resources: "Resources") -> None:
        self._network = Network(resources.read(f"package/{WEIGHTS}"))
        self._lemma = lru_cache(1 << 15)(partial(lemma, resources.lexicon))
        self._texts: dict[str, list[Sentence]] = {}
        # Most sentences of a text that grows by a keystroke were seen before.
        self._analyses: dict[tuple[str, ...], Analysis] = {}

    def parse(self, text: str) -> list[Sentence]:
        return self.parse_all([text])[0]

    def parse_all(self, texts: Sequence[str]) -> list[list[Sentence]]:
        """Much faster than one at a time."""
        if len(self._texts) + len(self._analyses) > 2 * _MOST_KEPT and not all(
            it in self._texts for it in texts
        ):
            self._texts, self._analyses = {}, {}
        new = {
            text: [
                (tokens := cut(text, span), _pieces(tokens, text[slice(*span)]))
                for span in sentence_spans(text)
            ]
            for text in texts
            if text not in self._texts
        }
        pieces = dict.fromkeys(piece for cuts in new.values() for _, pieces in cuts for piece in pieces)
        if unread := [piece for piece in pieces if piece not in self._analyses]:
            self._analyses.update(zip(unread, self._network.analyse(unread), strict=True))
        for text, cuts in new.items():
            self._texts[text] = [Sentence(join(self._marked(*one), text)) for one in cuts]
        return [self._texts[text] for text in texts]

    def _marked(self, tokens: list[Token], pieces: list[tuple[str, ...]]) -> list[Token]:
        root = -1
        for start, piece in zip(range(0, len(tokens), _LONGEST), pieces, strict=True):
            for token, tag, head, relation in zip(tokens[start:], *self._analyses[piece], strict=False):
                token.upos, token.tag, *mood = tag.split()
                token.lemma, token.imperative = self._lemma(token.form, token.upos, token.tag), bool(mood)
                token.head, token.relation = start + head, relation
                if head < 0 and root < 0:
                    token.head, root = -1, token.index
                elif head < 0:
                    token.head, token.relation = root, "parataxis"
        active = {token.head for token in tokens if token.relation == "nsubj"}
        for token in tokens:
            # "Ann did not, however, sign" is no command, though "you" may be told to do something.
            if token.relation.startswith("nsubj") and token.form != "you":
                tokens[token.head].imperative = False
            # Only a passive has an agent: "sat by the door" has none.
            if (
                token.relation == "obl:agent"
                and tokens[token.head].tag not in ("VBN", "JJ")
                and token.head in active
            ):
                token.relation = "obl"
        _join_names(tokens)
        _raise_verb(tokens, tokens[root])
        return tokens


def _join_names(tokens: list[Token]) -> None:
    """The network may take two words of one name for two subjects, or "the painter" and her name."""
    for before, token in pairwise(tokens):
        first = tokens[before.head] if before.relation == "flat" else before
        is_twin = first is not token and (first.head, first.relation) == (token.head, token.relation)
        if is_twin and before.upos == token.upos == "PROPN" and token.relation.startswith(_ONE_TO_A_HEAD):
            token.head, token.relation = first.index, "flat"
        elif is_twin and (before.upos, token.upos) == ("NOUN", "PROPN") and "nsubj" in token.relation:
            token.head, token.relation = first.index, "appos"


def _raise_verb(tokens: list[Token], root: Token) -> None:
    """Tags and arcs are chosen apart, so a short sentence may get a finite verb as a part of its subject."""
    parts = [it for it in tokens if it.head == root.index]
    if root.upos not in ("NOUN", "PROPN") or any(it.relation in ("cop", "nsubj") for it in parts):
        return
    has_own = {it.head for it in tokens if it.relation.startswith(("nsubj", "mark"))}
    finite = (it for it in parts if it.upos == "VERB" and it.tag in ("VBZ", "VBD", "VBP"))
    if verb := next((it for it in finite if it.index > root.index and it.index not in has_own), None):
        for it in (it for it in parts if it.index > verb.index):
            it.head, it.relation = verb.index, _OF_A_VERB.get(it.relation, it.relation)
        verb.head, verb.relation, root.head, root.relation = -1, "root", verb.index, "nsubj"


def _pieces(tokens: list[Token], sentence: str) -> list[tuple[str, ...]]:
    words = list(_as_read(tokens, sentence))
    return [tuple(words[start : start + _LONGEST]) for start in range(0, len(words), _LONGEST)]


def _as_read(tokens: list[Token], sentence: str) -> Iterator[str]:
    """The words as the network is shown them. It takes "B" for a name, so that stands in for other such."""
    shouted = is_shouted(sentence)
    for token in tokens:
        if _is_letter_name(token, tokens, sentence):
            yield "B"
        else:
            yield token.form if shouted else token.text if token.text.isascii() else straight(token.text)


def _is_letter_name(token: Token, tokens: list[Token], sentence: str) -> bool:
    """As in C++, A- and hepatitis A."""
    if token.form != "a":
        return token.form[-1:] in "+#-–" and token.form[:1].isalpha()
    if not token.index or not tokens[token.index - 1].form.isalpha():
        return False
    after = tokens[token.index + 1].form if token is not tokens[-1] else "."
    return after in (".", ",", "is") or (token.text == "A" and not is_caseless(sentence))
