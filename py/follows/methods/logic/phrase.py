"""A phrase as a tree that is never changed, only built anew, and the grammar that reads one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from follows.methods.logic.knowledge import Knowledge
from follows.results import Span
from follows.syntax.tree import Amount, Date, Sentence, Token

LONGEST_SENTENCE = 100
"""A longer one gets no structure, so that only a copy of it follows."""

_PUNCTUATION = frozenset(",.;:!?\"'`()[]-–—…“”‘’")
_UNCONTRACTED = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will"}
_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


@dataclass(slots=True, eq=False)
class Phrase:
    """A head word, with the phrases that depend on it to its left and to its right."""

    text: str
    form: str
    lemma: str
    upos: str
    tag: str
    relation: str
    span: Span | None = None
    """Where the word was typed; None if a rule supplied it."""
    gap: tuple[int, str] = (-1, " ")
    """Where the word before it ended, and what stood between them."""
    amount: Amount | None = None
    date: Date | None = None
    left: tuple["Phrase", ...] = ()
    right: tuple["Phrase", ...] = ()

    def but(self, **changes: Any) -> "Phrase":
        return replace(self, **changes)

    def copy(self) -> "Phrase":
        """For a second place in one sentence: phrases are told apart by identity."""
        return self.but(left=tuple(map(Phrase.copy, self.left)), right=tuple(map(Phrase.copy, self.right)))

    def all(self, *relations: str) -> list["Phrase"]:
        """The dependents in these relations. "nsubj" takes in "nsubj:pass" too."""
        return [it for it in self.left + self.right if it.relation in relations or it.role in relations]

    def first(self, *relations: str) -> "Phrase | None":
        return next(iter(self.all(*relations)), None)

    def without(self, *gone: "Phrase | None") -> "Phrase":
        left, right = (tuple(it for it in side if it not in gone) for side in (self.left, self.right))
        return self.but(left=left, right=right)

    def plus(self, left: Sequence["Phrase"] = (), right: Sequence["Phrase"] = ()) -> "Phrase":
        return self.but(left=(*left, *self.left), right=(*self.right, *right))

    def swap(self, old: "Phrase", *new: "Phrase") -> "Phrase":
        """With `new` in the place of `old`, wherever that is."""
        if self is old:
            return new[0]
        if old not in self.words():
            return self
        left, right = (
            tuple(part for it in side for part in (new if it is old else [it.swap(old, *new)]))
            for side in (self.left, self.right)
        )
        return self.but(left=left, right=right)

    def put(self, old: "Phrase", new: "Phrase") -> "Phrase":
        """With `new` in the role of `old`, after the same preposition or conjunction."""
        return self.swap(
            old, new.without(*new.leading).but(relation=old.relation).plus(old.leading, old.possessive)
        )

    def bare(self, relation: str = "root") -> "Phrase":
        """Without what tied it into its sentence."""
        return self.without(*self.leading, *self.possessive).but(relation=relation)

    def words(self) -> list["Phrase"]:
        found: list[Phrase] = []
        for it in self.left:
            found += it.words()
        found.append(self)
        for it in self.right:
            found += it.words()
        return found

    @property
    def role(self) -> str:
        return self.relation.partition(":")[0]

    @property
    def pos(self) -> str:
        """WordNet's part of speech; empty for a function word."""
        return _POS.get(self.upos, "")

    @property
    def lemmas(self) -> tuple[str, ...]:
        return tuple(it.lemma for it in self.words())

    @property
    def leading(self) -> list["Phrase"]:
        ties = ("cc", "mark") if self.first("cop") else ("cc", "mark", "case")
        return [it for it in self.left if it.role in ties and it.relation != "cc:preconj"]

    @property
    def possessive(self) -> list["Phrase"]:
        return [it for it in self.right if it.tag == "POS"]

    @property
    def marker(self) -> str:
        """The preposition or subordinating word."""
        return next((it.lemma for it in self.left if it.role in ("case", "mark")), "")

    @property
    def subject(self) -> "Phrase | None":
        return self.first("nsubj", "csubj")

    @property
    def auxiliaries(self) -> list["Phrase"]:
        return self.all("aux", "cop")

    @property
    def tense(self) -> str:
        """Of a clause: "past", "present", its modal verb, or nothing if it is not finite."""
        verb = (self.auxiliaries or [self])[0]
        return {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": verb.lemma}.get(verb.tag, "")

    @property
    def progressive(self) -> bool:
        return self.tag == "VBG" or any(it.form == "being" for it in self.left)

    @property
    def plural(self) -> bool:
        return (
            self.tag in ("NNS", "NNPS")
            or self.lemma in ("we", "they", "you")
            or bool(self.first("conj") and not self.first("cop"))
        )


def word(text: str, upos: str, tag: str, relation: str, lemma: str = "") -> Phrase:
    return Phrase(text, text, lemma or text, upos, tag, relation)


def spell(words: Sequence[Phrase]) -> tuple[str, list[Span]]:
    """The words as a string, and where each is in it."""
    string, spans, end = "", [], None
    for at, it in enumerate(words):
        if at:
            string += it.gap[1] if it.gap[0] == end else "" if it.tag == "POS" else " "
        text = it.text
        if (
            it.form in ("a", "an")
            and it.upos == "DET"
            and words[at + 1 :]
            and words[at + 1].gap[0] != (it.span or (0, -2))[1]
        ):
            text = "an" if words[at + 1].form[0] in "aeiou" else "a"
        spans.append((len(string), len(string) + len(text)))
        string += text
        end = it.span and it.span[1]
    return string, spans


def quoted(words: Sequence[Phrase]) -> str:
    return f"“{spell(words)[0]}”"


def read(sentence: Sentence, source: str, know: Knowledge) -> Phrase | None:
    """The parse as a phrase, without punctuation; None if it has no word."""
    tokens = _joined([replace(it) for it in sentence.tokens], source, know)
    kept = [it for it in tokens if it.tag == "POS" or not _PUNCTUATION.issuperset(it.form)]
    if not kept:
        return None
    places = {token.index: at for at, token in enumerate(kept)}
    heads = [places.get(it.head, -1) for it in kept]
    root = heads.index(-1) if -1 in heads else 0
    leaves = [_leaf(token, before, source) for before, token in zip([None, *kept], kept, strict=False)]
    if len(kept) > LONGEST_SENTENCE or heads.count(-1) != 1:
        leaves = [it.but(relation="dep") for it in leaves]
        return leaves[root].plus(leaves[:root], leaves[root + 1 :]).but(relation="root")

    def forest(start: int, end: int, parent: int) -> Iterator[Phrase]:
        # Each phrase must be an unbroken run of words, so a word whose arc crosses another loses its role.
        def top(at: int) -> int:
            while start <= heads[at] < end:
                at = heads[at]
            return at

        for head, group in groupby(range(start, end), top):
            run = list(group)
            if head in run:
                leaf = leaves[head]
                leaf.left += tuple(forest(run[0], head, head))
                leaf.right = tuple(forest(head + 1, run[-1] + 1, head))
                leaf.relation = leaf.relation if heads[head] == parent else "dep"
                yield leaf
            else:
                yield from forest(run[0], run[-1] + 1, parent)

    tree = next(forest(0, len(kept), -1))
    for it in tree.words():
        if it.form in know.pronouns:
            _split_pronoun(it, know)
    return tree


def _leaf(token: Token, before: Token | None, source: str) -> Phrase:
    text, form, lemma = token.text, token.form, token.lemma
    between = source[before.end : token.start] if before else ""
    marks = between.replace("(", ",").replace(")", ",").strip(" \n\"'“”‘’[]")[:1]
    between = {"": " " if between else "", "-": " – "}.get(marks, f"{marks} ")
    if form in _UNCONTRACTED and token.upos in ("AUX", "PART"):
        text = form = lemma = _UNCONTRACTED[form]
        between = between or " "
    if not before and token.upos != "PROPN" and text[1:] == text[1:].lower() and text != "I":
        text = text.lower()
    if token.upos == "NOUN" and token.tag == "NN":
        lemma = form
    gap = (before.end if before else -1, between)
    return Phrase(
        text, form, lemma, token.upos, token.tag, token.relation, token.span, gap, token.amount, token.date
    )


def _split_pronoun(it: Phrase, know: Knowledge) -> None:
    """ "Nobody" becomes "no person", so that the rules for nouns apply."""
    determiner, noun = know.pronouns[it.form].split()
    it.left += (word(determiner, "DET", "DT", "det").but(span=it.span, gap=it.gap),)
    it.text = it.form = it.lemma = noun
    it.upos, it.tag, it.gap = "NOUN", "NN", (-1, " ")


def _joined(tokens: list[Token], source: str, know: Knowledge) -> list[Token]:
    """Makes one token of "no longer" and of "a lot of", which then depends on the noun after it."""
    forms = [it.form for it in tokens]
    kept, at = [], 0

    def depth(token: Token) -> int:
        return 0 if token.head < 0 else 1 + depth(tokens[token.head])

    while at < len(tokens):
        size = next((n for n in (4, 3, 2) if tuple(forms[at : at + n]) in know.set_phrases), 1)
        run, form = tokens[at : at + size], " ".join(forms[at : at + size])
        if forms[at : at + 2] == ["no", "one"] and "of" not in forms[at + 2 : at + 3]:
            run, form = tokens[at : at + 2], "nobody"
        inside = range(at, at + len(run))
        outer = [it for it in run if it.head not in inside]
        joined = min(outer, key=depth)
        if len(run) > 1:
            noun = tokens[outer[-1].head]
            if form in know.determiners:
                if (
                    outer[-1].head < inside.stop
                    or not (noun.head in inside or all(it.head == noun.index for it in outer))
                    or not noun.tag.startswith(("NN", "JJ", "CD"))
                ):
                    kept.append(tokens[at])
                    at += 1
                    continue
                if noun.head in inside:
                    noun.head, noun.relation = joined.head, joined.relation
                joined.head, joined.relation, joined.upos, joined.tag = noun.index, "det", "DET", "DT"
            elif form != "nobody" and joined.relation not in ("root", "obj"):
                joined.relation, joined.upos, joined.tag = "advmod", "ADV", "RB"
            for it in tokens:
                if it.head in inside and it is not joined:
                    it.head = noun.index if form in know.determiners else joined.index
            joined.start, joined.end, joined.amount = run[0].start, run[-1].end, None
            joined.text, joined.form, joined.lemma = source[joined.start : joined.end], form, form
        kept.append(joined)
        at += len(run)
    return kept
