"""The key words of a sentence, and the ties between them: who does what, and what belongs to what."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from follows.resources.lexicon import Lexicon
from follows.syntax.tree import Sentence, Token

Kind = Literal["name", "number", "noun", "verb", "modifier", "pronoun"]

_KINDS: dict[str, Kind] = {
    "PROPN": "name", "X": "name", "NUM": "number", "NOUN": "noun", "VERB": "verb",
    "ADJ": "modifier", "ADV": "modifier", "PRON": "pronoun", "INTJ": "noun",
}  # fmt: skip
_ROLES = {
    "nsubj": "subject", "csubj": "subject", "obl:agent": "subject", "nsubj:pass": "object", "obj": "object",
    "iobj": "to", "nmod:poss": "of", "appos": "same", "flat": "same", "nmod:desc": "same", "conj": "and",
    "compound": "part", "amod": "part", "nummod": "part",
}  # fmt: skip
_LENGTHS = {"same": 0.0, "and": 0.3, "part": 0.5}
"""How far apart a tie sets its words, where that is less than 1."""
_DENIALS = frozenset({"not", "no", "never", "neither", "nor", "none", "nobody", "nothing", "without"})
_SAY_NOTHING = _DENIALS | {"be", "there", "also", "who", "which", "that", "when", "where", "then", "so", "as"}


class Tie(NamedTuple):
    head: "Word"
    role: str
    """One of "subject" and "object" as in the active voice, a preposition, "same", "and", "part" or "other"."""
    dependent: "Word"


@dataclass(slots=True, eq=False)
class Word:
    token: Token
    kind: Kind
    entry: str
    """What to look up in WordNet: the lemma, or the phrase that the word is in, such as "hot dog"."""
    denied: bool = False
    ties: list[Tie] = field(default_factory=list, repr=False)
    """Those in which it is the head."""
    neighbours: dict["Word", float] = field(default_factory=dict, repr=False)

    @property
    def refers_back(self) -> bool:
        return self.kind == "pronoun" and self.token.lemma in (
            "he",
            "she",
            "it",
            "they",
            "his",
            "her",
            "its",
            "their",
        )

    def fillers(self, role: str) -> list["Word"]:
        return [tie.dependent for tie in self.ties if tie.role == role]

    def reach(self, limit: float) -> dict["Word", float]:
        """The words within a distance of this one, along ties in either direction."""
        distances, waiting = {self: 0.0}, [self]
        for word in waiting:
            for other, length in word.neighbours.items():
                distance = distances[word] + length
                if distance <= limit and distance < distances.get(other, limit + 1):
                    distances[other] = distance
                    waiting.append(other)
        return distances


def key_words(sentence: Sentence, lexicon: Lexicon) -> list[Word]:
    words: dict[int, Word] = {}
    for token in sentence.tokens:
        kind = "number" if token.amount or token.date else _KINDS.get(token.upos)
        if kind and token.lemma not in _SAY_NOTHING:
            words[token.index] = Word(token, kind, token.form.title() if kind == "name" else token.lemma)
    for word in words.values():
        _find_phrase(word, words, sentence, lexicon)
        word.denied = _is_denied(word.token, sentence)
    for word in words.values():
        _tie(word, words, sentence)
    return list(words.values())


def _find_phrase(word: Word, words: dict[int, Word], sentence: Sentence, lexicon: Lexicon) -> None:
    token = word.token
    if word.kind == "verb":
        for particle in sentence.children(token, "compound:prt"):
            word.entry = f"{token.lemma} {particle.lemma}"
            word.entry = word.entry if word.entry in lexicon else token.lemma
    elif word.kind in ("noun", "name") and (before := words.get(token.index - 1)):
        joined = before.token.head == token.index or token.relation == "flat"
        if joined and (phrase := f"{before.token.form} {token.lemma}") in lexicon:
            word.entry = phrase.title() if word.kind == "name" else phrase
            before.entry = word.entry if word.kind == "name" else before.entry


def _is_denied(token: Token, sentence: Sentence) -> bool:
    """Whether a predicate has an odd number of denials: its own, and those of its subject and object."""
    marks = [it for it in sentence.children(token) if it.relation != "conj"]
    if token.relation == "conj" and not sentence.children(token, "nsubj", "aux", "cop"):
        joiners = {it.lemma for it in marks if it.relation == "cc"}
        marks += [] if "but" in joiners else sentence.children(sentence.tokens[token.head], "advmod", "nsubj")
    arguments = [it for it in marks if it.relation.startswith(("nsubj", "obj"))]
    if token.relation.startswith("acl"):
        arguments.append(sentence.tokens[token.head])
    marks += [
        it for argument in arguments for it in sentence.children(argument, "det", "advmod", "cc:preconj")
    ]
    only = (
        {second.index - 1 for _, second in pairwise(sentence.tokens) if second.lemma == "only"}
        if marks
        else ()
    )
    return sum(it.lemma in _DENIALS and it.index not in only for it in marks) % 2 == 1


def _role(token: Token, sentence: Sentence) -> str:
    if role := _ROLES.get(token.relation):
        return role
    return next((it.lemma for it in sentence.children(token, "case")), "other")


def _tie(word: Word, words: dict[int, Word], sentence: Sentence) -> None:
    """Tie a word to its head, and a verb to the subject or object that it shares or leaves understood."""

    def add(head: Word, role: str, dependent: Word) -> None:
        head.ties.append(Tie(head, role, dependent))
        head.neighbours[dependent] = dependent.neighbours[head] = _LENGTHS.get(role, 1.0)

    token, tokens = word.token, sentence.tokens
    first = tokens[token.head] if token.relation == "conj" and word.kind != "verb" else token
    above = token.head
    while above >= 0 and above not in words:
        above = tokens[above].head
    if above < 0:
        return
    head, role = words[above], _role(token, sentence)
    copula = role == "subject" and head.kind in ("noun", "name") and sentence.children(head.token, "cop")
    add(head, "same" if copula and not sentence.children(head.token, "case") else role, word)
    if first is not token and first.head in words and not sentence.children(token, "nsubj"):
        add(words[first.head], _role(token if sentence.children(token, "case") else first, sentence), word)

    subjects = sentence.children(token, "nsubj")
    passive = token.tag == "VBN" and not any(it.lemma == "have" for it in sentence.children(token, "aux"))
    own = "object" if passive else "subject"
    if token.relation.startswith("acl"):
        named = any(it.index in words for it in subjects)
        add(word, ("other" if sentence.children(token, "obj") else "object") if named else own, head)
    elif token.relation in ("conj", "xcomp", "advcl") and not subjects and word.kind in ("verb", "modifier"):
        objects = sentence.children(head.token, "obj") if token.relation == "xcomp" else []
        shared = [
            words[it.index] for it in objects or sentence.children(head.token, "nsubj") if it.index in words
        ]
        for subject in shared or head.fillers("subject"):
            add(word, own, subject)
