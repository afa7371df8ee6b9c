"""What the prover knows about words: the classes and rules of logic.toml, and WordNet."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from follows.methods.logic.outcome import Direction
from follows.methods.logic.phrase import POS, Lemmas, Phrase
from follows.resources import Resources
from follows.syntax.parser import Parser
from follows.syntax.tree import Token

_CACHED_WORDS = 1 << 14
# A sense counts if it is at least this common, beside the word's commonest: to start from, and to arrive at.
LIKELY, _POSSIBLE = 0.4, 0.005
# Higher up, the hypernyms of a verb say little: to "pretend" is to "act".
_VERB_STEPS = 2
_ENDINGS = {"VBG": "ing", "VBZ": "s", "VBD": "ed", "VBN": "ed", "JJR": "er"}

Reach = frozenset[str | int]
"""Lemmas, and the numbers of WordNet's senses."""


class Quantifier(NamedTuple):
    name: str
    noun: Direction
    rest: Direction
    implies: frozenset[str]


class Frame(NamedTuple):
    """A verb, and the variable that fills each of its places: "nsubj", "obj" or a preposition."""

    verb: str
    places: dict[str, str]


def _entries(words: str) -> Lemmas:
    return tuple(word.replace("_", " ") for word in words.split())


def _directed(rules: list[str]) -> list[tuple[Lemmas, Lemmas]]:
    pairs = []
    for rule in rules:
        left, right = map(_entries, rule.replace(">", "=").split("="))
        pairs += [(left, right), (right, left)] if "=" in rule else [(left, right)]
    return pairs


def _frame(words: Lemmas) -> Frame:
    places = ("nsubj", words[0], *("obj",) * (len(words) % 2), *words[2:])
    return Frame(words[1], dict(zip(places[::2], places[1::2], strict=True)))


class Knowledge:
    """Get one with `resources.shared(Knowledge)`. `know["hedge"]` is a class of lemmas."""

    def __init__(self, resources: Resources) -> None:
        self.data = data = tomllib.loads(resources.read("package/logic.toml").decode())
        self.resources, self.lexicon, self.parser = resources, resources.lexicon, resources.shared(Parser)
        self._classes = {name: frozenset(_entries(words)) for name, words in data["classes"].items()}
        self._seeds = {
            name: (it["pos"], {self._sense(seed, it["pos"]) for seed in _entries(it["seeds"])})
            for name, it in data["widened"].items()
        }
        self.quantifiers: dict[str, Quantifier] = {}
        self.determiners: dict[str, str] = {}
        for name, it in data["quantifiers"].items():
            self.quantifiers[name] = Quantifier(
                name, it["noun"], it["rest"], frozenset(it["implies"].split())
            )
            self.determiners |= dict.fromkeys(_entries(it["words"]), name)
        self.pronouns: dict[str, str] = data["pronouns"]
        self.signatures = {verb: sign for sign, verbs in data["signatures"].items() for verb in verbs.split()}
        self.set_phrases: dict[str, list[Lemmas]] = defaultdict(list)
        """Runs of words that are read as one, by their first."""
        joined = (self[name] for name in ("negation", "filler", "negative_polarity", "hedge"))
        for words in (
            tuple(it.split()) for it in chain(self.determiners, self.pronouns, *joined) if " " in it
        ):
            self.set_phrases[words[0]].append(words)
        self.idioms: dict[str, list[Lemmas]] = defaultdict(list)
        for words in (tuple(it.split()) for it in self["idiom"]):
            self.idioms[words[words[0] == "*"]].append(words)
        rules = data["rules"]
        self.paraphrases: dict[str, list[tuple[Lemmas, Lemmas]]] = defaultdict(list)
        for narrow, wide in _directed(rules["phrases"]):
            self.paraphrases[narrow[0]].append((narrow, wide))
        self.frames = [(_frame(left), _frame(right)) for left, right in _directed(rules["frames"])]
        self.contraries = {frozenset(pair.split()) for pair in rules["contraries"]}
        self.alike = [set(group.split()) for group in rules["alike"]]
        self._unlike = {frozenset(pair.split()) for pair in rules["unlike"]}
        self.agents: dict[str, str] = rules["agents"]
        self._aliases: dict[str, str] = rules["aliases"]
        for name in ("senses", "wider", "category", "is_idiom", "leads_to", "falls_under"):
            setattr(self, name, lru_cache(_CACHED_WORDS)(getattr(self, name)))

    def __getitem__(self, name: str) -> frozenset[str]:
        return self._classes[name]

    def _sense(self, seed: str, pos: str) -> int:
        lemma, _, number = seed.partition("#")
        return self.lexicon.senses(lemma, pos)[int(number or 1) - 1]

    def falls_under(self, lemma: str, name: str) -> bool:
        """Whether a word is in a class, or WordNet has it as a kind of one of that class's seeds."""
        pos, seeds = self._seeds[name]
        return lemma in self[name] or any(seeds & self.above(it, pos) for it in self.senses(lemma, pos, 1))

    def weights(self, lemma: str, pos: str) -> dict[int, float]:
        """How often each sense was tagged, and a little more for standing early in WordNet's list."""
        wordnet = self.lexicon.wordnet
        for entry in self.lexicon.entries(self._aliases.get(lemma, lemma) if pos == "n" else lemma):
            if entry.pos == pos:
                span = wordnet.senses.span(entry.id)
                counts = [count + 1 / rank for rank, count in enumerate(wordnet.counts[span].tolist(), 1)]
                return dict(zip(wordnet.senses.targets[span].tolist(), counts, strict=True))
        return {}

    def senses(self, lemma: str, pos: str, share: float = _POSSIBLE) -> frozenset[int]:
        """The senses that the word commonly has. Rare ones must prove nothing."""
        weights = self.weights(lemma, pos)
        least = share * next(iter(weights.values()), 0)
        return frozenset(sense for sense, weight in weights.items() if weight >= least)

    def above(self, sense: int, pos: str) -> frozenset[int]:
        """A sense, and all that it is a kind of."""
        found = frozenset([sense, *self.lexicon.related(sense, "similar")] if pos == "a" else [sense])
        for _ in range(_VERB_STEPS if pos == "v" else 0):
            found = found.union(*(self.lexicon.related(it, "hypernym") for it in found))
        return found | self.lexicon.ancestors(sense) if pos == "n" else found

    def wider(self, lemma: str, pos: str) -> frozenset[int]:
        return frozenset().union(*(self.above(sense, pos) for sense in self.senses(lemma, pos, LIKELY)))

    def is_kind(self, narrow: str, wide: str, pos: str = "n") -> bool:
        if pos == "n" and wide in ("thing", "entity"):
            return wide == "entity" or not self.is_person(narrow)
        shared = self.wider(narrow, pos) & self.senses(wide, pos)
        return (
            bool(shared) and wide not in self.lexicon.antonyms(narrow) and {narrow, wide} not in self._unlike
        )

    def is_synonym(self, one: str, other: str, pos: str) -> bool:
        shared = self.senses(one, pos, LIKELY) & self.senses(other, pos, LIKELY)
        return bool(shared) and {one, other} not in self._unlike

    def regions(self, name: str) -> frozenset[int]:
        """The places that a place lies in: France and Europe for Paris."""
        found: frozenset[int] = frozenset()
        level = set(self.lexicon.senses(name, "n")[:1] if self.is_place(name) else ())
        while level := {whole for part in level for whole in self.lexicon.related(part, "part_of")} - found:
            found |= level
        return found

    def leads_to(self, lemma: str, form: str, upos: str) -> Reach:
        """Every lemma and sense that one step may put in this word's place."""
        found: set[str | int] = {lemma, form, self.agents.get(lemma, lemma)}
        found.update(word for _, wide in self.paraphrases.get(lemma, ()) for word in wide)
        if upos == "VERB":
            found.update(new.verb for old, new in self.frames if old.verb == lemma)
        elif upos == "ADJ":
            found |= self.lexicon.antonyms(lemma)
        elif upos == "PROPN":
            found |= self.regions(lemma)
        elif upos == "NOUN" and self.is_event(lemma):
            found |= self.lexicon.derivations(lemma)
        return frozenset(found | self.wider(lemma, POS[upos]) if upos in POS else found)

    def reaches(self, words: Sequence[Token | Phrase]) -> list[Reach]:
        """What might be derived from each of these words. No proof can end in anything else."""
        found = [self.leads_to(it.lemma, it.form, it.upos) for it in words]
        for at, (one, other) in enumerate(pairwise(words)):
            if one.relation in ("compound", "amod") or other.relation in ("compound:prt", "flat"):
                pos = "v" if other.upos == "ADP" else "n"
                if senses := self.wider(f"{one.lemma if pos == 'v' else one.form} {other.lemma}", pos):
                    found[at] |= senses
        return found

    def opposites(self, adjective: str) -> list[str]:
        """The other ends of its scale."""
        return sorted(it for it in self.lexicon.antonyms(adjective) if adjective in self.lexicon.antonyms(it))

    def category(self, noun: str) -> str:
        """WordNet's class for the first sense, such as "person" or "time"."""
        senses = self.lexicon.senses(self._aliases.get(noun, noun), "n")
        return self.lexicon.category(senses[0]).removeprefix("noun.") if senses else ""

    def is_person(self, noun: str) -> bool:
        return noun in ("person", "people") or self.category(noun) == "person"

    def is_place(self, noun: str) -> bool:
        return self.category(noun) in ("location", "object")

    def is_event(self, noun: str) -> bool:
        return self.category(noun) in ("act", "event", "process")

    def is_concrete(self, noun: str) -> bool:
        return self.category(noun) in self["concrete"]

    def is_abstract(self, noun: str) -> bool:
        """In every sense that it commonly has."""
        found = {self.lexicon.category(it).removeprefix("noun.") for it in self.senses(noun, "n", LIKELY)}
        return bool(found) and found <= self["abstract"]

    def is_hedge(self, adverb: str) -> bool:
        """As "almost" is, and the adverb of an adjective such as "reputed"."""
        stems = self.lexicon.derivations(adverb) if adverb.endswith("ly") else ()
        return self.falls_under(adverb, "hedge") or any(
            self.falls_under(it, "non_intersective") for it in stems
        )

    def is_name(self, form: str) -> bool:
        """As "Socrates" is, which looks like a plural."""
        return self.lexicon.lemmas(form, "n") == (form,) and self.lexicon.is_proper(form)

    def is_idiom(self, phrase: str, head: str, pos: str) -> bool:
        """Whether WordNet has the phrase as no kind of its head: a hot dog, but not a guide dog."""
        senses = self.senses(phrase, pos)
        if not senses:
            return False
        kinds = senses.union(*map(self.lexicon.ancestors, senses))
        own = self.lexicon.senses(head, pos)[: 3 if pos == "n" or len(phrase.split()) < 3 else 1]
        # WordNet files acts and groups loosely: a final decision is a decision.
        is_loose = pos == "n" and self.category(phrase) == self.category(head) in self["abstract"] | {"group"}
        return kinds.isdisjoint(own) and not is_loose

    @cached_property
    def _irregular(self) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for form, stems in self.lexicon.wordnet.exceptions.items():
            for stem in stems.split(","):
                forms[stem].append(form)
        return forms

    def inflect(self, lemma: str, tag: str) -> str:
        """The spelling of a verb or an adjective for a Penn tag."""
        ending = _ENDINGS.get(tag, "")
        if not ending or (ending == "ed" and lemma in self["unchanging"]):
            return lemma
        forms = self._irregular.get(f"{2 if tag == 'JJR' else 1}{lemma}", [])
        others = ("ing", "s") if ending == "ed" else ("st",) if ending == "er" else ()
        if forms := [it for it in forms if (not it.endswith(others) if others else it.endswith(ending))]:
            forms.sort(key=lambda form: (form.endswith(("n", "ne")), "u" in form))
            return forms[-1 if tag == "VBN" else 0]
        if ending == "s":
            return lemma + ("es" if lemma.endswith(("s", "sh", "ch", "x", "o")) else "s")
        return (lemma if ending == "ing" and lemma.endswith("ee") else lemma.removesuffix("e")) + ending
