"""Short, plain sentences with their trees, drawn from a small grammar.

People test Follows with "No dogs bark" and "A man is slicing an onion". The web has few such sentences, so a
parser that has seen only the treebank reads them as strings of nouns.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.stop_words import STOP_WORDS
from tools.parser.treebank import Word

_THINGS = ("noun.artifact", "noun.food", "noun.plant", "noun.object", "noun.substance", "noun.communication")
_BEINGS = ("noun.person", "noun.animal")
_GIVEN_NAMES = "Ann Alice Bob John Mary Tom Bill Sue Sam Rex Mark Jane Smith Jones Kim"
_NOT_PLAIN = STOP_WORDS | {"many", "few", "several", "less", "least", "much", "one", "like", "next", "last"}


class Phrase(NamedTuple):
    """A head, and its dependents on each side with their relations."""

    text: str
    tag: str
    before: tuple[tuple[str, "Phrase"], ...] = ()
    after: tuple[tuple[str, "Phrase"], ...] = ()

    def left(self, relation: str, phrase: "Phrase") -> "Phrase":
        return self._replace(before=((relation, phrase), *self.before))

    def right(self, relation: str, phrase: "Phrase") -> "Phrase":
        return self._replace(after=(*self.after, (relation, phrase)))

    def words(self, start: int = 0, head: int = -1, relation: str = "root") -> list[Word]:
        place = start + sum(len(phrase.words()) for _, phrase in self.before)
        words: list[Word] = []
        for name, phrase in self.before:
            words += phrase.words(start + len(words), place, name)
        words.append(Word(self.text, self.tag, head, relation))
        for name, phrase in self.after:
            words += phrase.words(start + len(words), place, name)
        return words


def _pools(words: Iterable[str], treebank: list[list[Word]], lexicon: Lexicon) -> dict[str, list[str]]:
    """Words by tag; nouns also by whether they name a being. Irregular forms come from the treebank."""
    pools = defaultdict(list)
    for word in words:
        if word in _NOT_PLAIN or len(word) < 3 or not word.isalpha():
            continue
        counts = lexicon.tag_counts(word)
        for pos in (pos for pos, count in counts.items() if 8 * (count + 1) > sum(counts.values()) + 1):
            inflected, senses = lexicon.lemma(word, pos) != word, lexicon.senses(word, pos)
            category = lexicon.category(senses[0])
            if pos == "n" and category in _THINGS + _BEINGS and not lexicon.is_proper(word):
                pools[("being" if category in _BEINGS else "thing") + "s" * inflected].append(word)
            elif pos == "v" and counts[pos]:
                endings = {"s": ["VBZ"], "g": ["VBG"], "d": ["VBD", "VBN"]}
                for tag in endings.get(word[-1], []) if inflected else ["VB", "VBP"]:
                    pools[f"VERB {tag}"].append(word)
            elif pos == "a" and counts[pos] > 1 and not inflected and "v" not in counts:
                pools["ADJ JJ"].append(word)
            elif pos == "r" and word.endswith("ly"):
                pools["ADV RB"].append(word)
    for text, tag in dict.fromkeys((word.text, word.tag) for sentence in treebank for word in sentence):
        name = tag == "PROPN NNP" and text.istitle() and text.isalpha() and lexicon.is_proper(text)
        if name or (tag in ("VERB VBD", "VERB VBN", "ADJ JJR") and text.islower() and text not in _NOT_PLAIN):
            pools[tag].append(text)
    pools["PROPN NNP"] += 8 * _GIVEN_NAMES.split()
    return pools


class Grammar:
    def __init__(
        self, words: Sequence[str], treebank: list[list[Word]], lexicon: Lexicon, random: Random
    ) -> None:
        self._pools, self._random = _pools(words, treebank, lexicon), random

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _one(self, choices: str, tag: str) -> Phrase:
        return Phrase(self._random.choice(choices.split()), tag)

    def _open(self, tag: str, pool: str = "") -> Phrase:
        """Commoner words come first in a pool, and are drawn more often."""
        words = self._pools[pool or tag]
        return Phrase(words[int(len(words) * self._random.random() ** 1.5)], tag)

    def _determined(self, noun: Phrase, plural: bool) -> Phrase:
        if not plural:
            return noun.left("det", self._one("a a a a an the the the every no some each any", "DET DT"))
        if self._chance(0.3):
            return noun
        if self._chance(0.45):
            return noun.left("det", self._one("the the all all some no no any both these", "DET DT"))
        if self._chance(0.45):
            few = Phrase("few", "ADJ JJ")
            sizes = [self._one("many several", "ADJ JJ"), few, Phrase("most", "ADJ JJS")]
            return noun.left("amod", self._random.choice(sizes))
        number = self._one("two two three four five ten 12 20 420", "NUM CD")
        if self._chance(0.4):
            bounds = [
                self._one("exactly only about", "ADV RB"),
                self._one("more fewer less", "ADJ JJR").right("fixed", Phrase("than", "ADP IN")),
                self._one("least most", "ADJ JJS").left("case", Phrase("at", "ADP IN")),
            ]
            bound = self._random.choice(bounds)
            number = number.left("nmod" if bound.before else "advmod", bound)
        return noun.left("nummod", number)

    def _noun(self, plural: bool, beings: float, rich: bool) -> Phrase:
        if not plural and self._chance(0.25 * beings):
            if self._chance(0.25):
                return self._one("someone somebody nobody everyone everybody", "PRON NN")
            return self._open("PROPN NNP")
        pool = ("being" if self._chance(beings) else "thing") + "s" * plural
        noun = self._open("NOUN NNS" if plural else "NOUN NN", pool)
        if self._chance(0.08):
            noun = noun.left("compound", self._open("NOUN NN", "thing"))
        while self._chance(0.22):
            noun = noun.left("amod", self._open("ADJ JJ"))
        noun = self._determined(noun, plural)
        if rich and self._chance(0.15):
            return noun.right("nmod", self._place("in in with with on of from"))
        if rich and self._chance(0.13):
            return noun.right("acl:relcl", self._clause(self._one("who that which", "PRON WDT"), plural))
        if rich and self._chance(0.05):
            return noun.right("acl", self._completed(self._open("VERB VBG"), 0.9))
        return noun

    def _place(self, prepositions: str) -> Phrase:
        return self._noun(self._chance(0.2), 0.1, False).left("case", self._one(prepositions, "ADP IN"))

    def _joined(self, first: Phrase, second: Phrase) -> Phrase:
        return first.right("conj", second.left("cc", self._one("and and and or", "CCONJ CC")))

    def _completed(self, verb: Phrase, transitive: float) -> Phrase:
        if self._chance(transitive):
            thing = self._noun(self._chance(0.35), 0.3, False)
            if self._chance(0.08):
                thing = self._joined(thing, self._noun(self._chance(0.5), 0.3, False))
            verb = verb.right("obj", thing)
        if self._chance(0.1):
            verb = verb.right("advmod", self._open("ADV RB"))
        if self._chance(0.12 if verb.after else 0.35):
            verb = verb.right("obl", self._place("in on at near into through across behind under along"))
        return verb

    def _clause(self, subject: Phrase, plural: bool) -> Phrase:
        if subject.text == "who":
            subject = subject._replace(tag="PRON WP")
        present = "VBP" if plural else "VBZ"
        be = Phrase("are" if plural else "is", f"AUX {present}")
        if self._chance(0.2):
            be = Phrase("were" if plural else "was", "AUX VBD")
        kind = self._random.choices(["simple", "do", "going", "passive", "copula"], [8, 2, 5, 2, 3])[0]
        helper, link, role = be, "aux", "nsubj"
        if kind == "simple":
            verb = self._completed(self._open(f"VERB {present if self._chance(0.7) else 'VBD'}"), 0.5)
            return verb.left(role, subject)
        if kind == "do":
            verb = self._completed(self._open("VERB VB"), 0.5)
            does = Phrase("do" if plural else "does", f"AUX {present}")
            helper = self._random.choice(
                [does, Phrase("did", "AUX VBD"), self._one("can will may", "AUX MD")]
            )
        elif kind == "going":
            verb = self._completed(self._open("VERB VBG"), 0.6)
            if self._chance(0.12):
                verb = self._joined(verb, self._completed(self._open("VERB VBG"), 0.5))
        elif kind == "passive":
            verb, link, role = self._open("VERB VBN"), "aux:pass", "nsubj:pass"
            if self._chance(0.7):
                agent = self._noun(self._chance(0.3), 0.9, False)
                verb = verb.right("obl:agent", agent.left("case", Phrase("by", "ADP IN")))
            if self._chance(0.4):
                verb, link = verb.left(link, Phrase("being", "AUX VBG")), "aux"
        else:
            rival = self._noun(plural, 0.8, False).left("case", Phrase("than", "ADP IN"))
            kinds = [
                self._open("ADJ JJ"),
                self._noun(plural, 0.7, False),
                self._open("ADJ JJR").right("obl", rival),
            ]
            verb, link = self._random.choices(kinds, [3, 3, 1])[0], "cop"
        if self._chance(0.7 if kind == "do" else 0.12):
            verb = verb.left("advmod", self._one("not not n't", "PART RB"))
        return verb.left(link, helper).left(role, subject)

    def _statement(self) -> Phrase:
        plural = self._chance(0.5)
        subject = self._noun(plural, 0.8, True)
        if self._chance(0.06):
            subject, plural = self._joined(self._noun(False, 0.9, False), self._noun(False, 0.9, False)), True
        return self._clause(subject, plural)

    def sentence(self) -> list[Word]:
        tree = self._statement()
        if self._chance(0.08):
            tree = self._joined(tree, self._statement())
        elif self._chance(0.05):
            told = self._one("said thought knew denied claimed believed proved showed forgot", "VERB VBD")
            tree = told.right("ccomp", tree.left("mark", Phrase("that", "SCONJ IN")))
            tree = tree.left("nsubj", self._noun(self._chance(0.3), 1, False))
        elif self._chance(0.03):
            tree = self._completed(self._open("VERB VB !", "VERB VB"), 0.9)
        elif self._chance(0.06):
            plural = self._chance(0.3)
            subject = self._noun(plural, 0.9, False).right(
                "acl", self._completed(self._open("VERB VBG"), 0.7)
            )
            be = Phrase("are", "VERB VBP") if plural else Phrase("is", "VERB VBZ")
            tree = be.left("expl", Phrase("there", "PRON EX")).right("nsubj", subject)
        first, *rest = tree.right("punct", Phrase(".", "PUNCT .")).words()
        return [first._replace(text=first.text[0].upper() + first.text[1:]), *rest]
