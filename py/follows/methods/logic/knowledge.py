"""What the prover knows about words: the classes and rules of logic.toml, and WordNet."""

import tomllib
from functools import lru_cache
from typing import NamedTuple

from follows.methods.logic.outcome import Direction
from follows.resources import Resources

Lemmas = tuple[str, ...]

_CACHED_WORDS = 1 << 14
# A sense counts if it is at least this common, beside the word's commonest: to start from, and to arrive at.
_LIKELY, _POSSIBLE = 0.4, 0.1
# Higher up, the hypernyms of a verb say little: to "pretend" is to "act".
_VERB_STEPS = 2
_CONCRETE = ("person", "animal", "artifact", "food", "plant", "object", "group", "body", "substance", "Tops")


class Quantifier(NamedTuple):
    name: str
    noun: Direction
    rest: Direction
    implies: frozenset[str]


class Frame(NamedTuple):
    """A verb, and the variable that fills each of its places: "subject", "object" or a preposition."""

    verb: str
    places: dict[str, str]


def _entries(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


def _directed(rules: list[str]) -> list[tuple[list[str], list[str]]]:
    pairs = []
    for rule in rules:
        left, right = (side.split() for side in rule.replace(">", "=").split("="))
        pairs += [(left, right), (right, left)] if "=" in rule else [(left, right)]
    return pairs


def _frame(words: list[str]) -> Frame:
    subject, verb, *rest = words
    if len(rest) % 2:
        rest = ["object", *rest]
    return Frame(verb, {"subject": subject, **dict(zip(rest[::2], rest[1::2], strict=True))})


class Knowledge:
    """Get one with `resources.shared(Knowledge)`. `know["hedge"]` is a class of lemmas."""

    def __init__(self, resources: Resources) -> None:
        data = tomllib.loads(resources.read("package/weights/logic.toml").decode())
        self.lexicon = lexicon = resources.lexicon
        self._classes = {name: _entries(words) for name, words in data["classes"].items()}
        for name, wider in data["widened"].items():
            firsts = (lexicon.senses(seed, wider["pos"])[0] for seed in wider["seeds"].split())
            self._classes[name] |= {word for sense in firsts for word in lexicon.names(sense)}
        self.quantifiers = {
            name: Quantifier(name, it["noun"], it["rest"], frozenset(it["implies"].split()))
            for name, it in data["quantifiers"].items()
        }
        self.determiners = {
            word: name for name, it in data["quantifiers"].items() for word in _entries(it["words"])
        }
        self.pronouns: dict[str, str] = data["pronouns"]
        self.signatures = {verb: sign for sign, verbs in data["signatures"].items() for verb in verbs.split()}
        self.set_phrases = {
            tuple(entry.split())
            for it in (self.determiners, *self._classes.values())
            for entry in it
            if " " in entry
        }
        """Runs of words that are read as one."""
        rules = data["rules"]
        self.paraphrases: dict[str, list[tuple[Lemmas, Lemmas]]] = {}
        for left, right in _directed(rules["phrases"]):
            narrow, wide = (tuple(word.replace("_", " ") for word in side) for side in (left, right))
            self.paraphrases.setdefault(narrow[0], []).append((narrow, wide))
        self.frames = [(_frame(left), _frame(right)) for left, right in _directed(rules["frames"])]
        self.contraries = {frozenset(pair.split()) for pair in rules["contraries"]}
        self.agents: dict[str, str] = rules["agents"]
        self._irregular: dict[str, list[str]] = {}
        for name in ("senses", "wider", "category", "is_idiom", "leads_to", "opposites"):
            setattr(self, name, lru_cache(_CACHED_WORDS)(getattr(self, name)))

    def __getitem__(self, name: str) -> frozenset[str]:
        return self._classes[name]

    def senses(self, lemma: str, pos: str, share: float = _POSSIBLE) -> frozenset[int]:
        """The senses that the word commonly has. No word is disambiguated, so rare ones must prove nothing."""
        wordnet = self.lexicon.wordnet
        for entry in self.lexicon.entries(lemma):
            if entry.pos == pos:
                span = wordnet.senses.span(entry.id)
                counts = [count + 1 / rank for rank, count in enumerate(wordnet.counts[span].tolist(), 1)]
                senses = zip(wordnet.senses.targets[span].tolist(), counts, strict=True)
                return frozenset(sense for sense, count in senses if count >= share * counts[0])
        return frozenset()

    def wider(self, lemma: str, pos: str) -> frozenset[int]:
        """The word's likely senses, and all that they are a kind of."""
        found = self.senses(lemma, pos, _LIKELY)
        if pos == "n":
            return found.union(*map(self.lexicon.ancestors, found))
        for _ in range(_VERB_STEPS if pos == "v" else 0):
            found = found.union(*(self.lexicon.related(sense, "hypernym") for sense in found))
        return found

    def is_kind(self, narrow: str, wide: str, pos: str) -> bool:
        if pos == "n" and wide in ("thing", "entity"):
            return wide == "entity" or not self.is_person(narrow)
        if self.wider(narrow, pos).isdisjoint(self.senses(wide, pos)):
            return False
        return wide not in self.opposites(narrow)

    def is_synonym(self, one: str, other: str, pos: str) -> bool:
        return not self.senses(one, pos, _LIKELY).isdisjoint(self.senses(other, pos, _LIKELY))

    def regions(self, name: str) -> frozenset[int]:
        """The places that a place lies in: France and Europe for Paris."""
        found: frozenset[int] = frozenset()
        level = set(self.lexicon.senses(name, "n")[:1] if self.is_place(name) else ())
        while level := {whole for part in level for whole in self.lexicon.related(part, "part_of")} - found:
            found |= level
        return found

    def leads_to(self, lemma: str, pos: str) -> frozenset[str | int]:
        """Every lemma and sense that one step may put in this word's place."""
        phrases = (word for _, wide in self.paraphrases.get(lemma, ()) for word in wide)
        verbs = (new.verb for old, new in self.frames if old.verb == lemma)
        related = self.lexicon.derivations(lemma) | self.regions(lemma) if pos == "n" else frozenset()
        opposite = self.opposites(lemma) if pos == "a" else ()
        return frozenset(
            (
                lemma,
                self.agents.get(lemma, lemma),
                *phrases,
                *verbs,
                *related,
                *opposite,
                *self.wider(lemma, pos),
            )
        )

    def opposites(self, lemma: str) -> frozenset[str]:
        return self.lexicon.antonyms(lemma)

    def category(self, noun: str) -> str:
        """WordNet's class for the first sense, such as "person" or "time"."""
        return "".join(self.lexicon.category(it) for it in self.lexicon.senses(noun, "n")[:1]).removeprefix(
            "noun."
        )

    def is_person(self, noun: str) -> bool:
        return noun in ("person", "people") or self.category(noun) == "person"

    def is_place(self, noun: str) -> bool:
        return self.category(noun) in ("location", "object")

    def is_concrete(self, noun: str) -> bool:
        return self.category(noun) in _CONCRETE

    def is_idiom(self, phrase: str, head: str, pos: str) -> bool:
        """Whether WordNet has the phrase as no kind of its head: a hot dog, but not a guide dog."""
        senses = self.senses(phrase, pos)
        if not senses:
            return False
        literal = self.lexicon.senses(head, pos)[:3]
        return senses.union(*map(self.lexicon.ancestors, senses)).isdisjoint(literal)

    def inflect(self, verb: str, tag: str) -> str:
        """A verb's spelling for a Penn tag. Proofs compare lemmas and tags, so this is only for the reader."""
        if not self._irregular:
            for form, stems in self.lexicon.wordnet.exceptions.items():
                for stem in stems.split(","):
                    self._irregular.setdefault(stem, []).append(form)
        ending = {"VBG": "ing", "VBZ": "s", "VBD": "ed", "VBN": "ed"}.get(tag)
        if not ending:
            return verb
        forms = [
            form
            for form in self._irregular.get(f"1{verb}", ())
            if ending == ("ing" if form.endswith("ing") else "s" if form.endswith("s") else "ed")
        ]
        if forms:
            forms.sort(key=lambda form: (form.endswith(("n", "ne")), "u" in form))
            return forms[-1 if tag == "VBN" else 0]
        if ending == "s":
            return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")
        if ending == "ed" and verb in self["unchanging"]:
            return verb
        return (verb if ending == "ing" and verb.endswith("ee") else verb.removesuffix("e")) + ending
