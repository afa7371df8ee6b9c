"""Reads a text as a whole: which sentences it asserts, and what its pronouns and short answers stand for."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from follows.methods.logic.edits import Editable
from follows.methods.logic.equivalences import Rewrites
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.patterns import filled, lettered, matches, parts
from follows.methods.logic.phrase import Phrase, determiner, quoted, word
from follows.methods.logic.polarity import DOWN, Marked
from follows.methods.logic.reading import read
from follows.syntax.people import GENDERED_NOUNS, GIVEN_NAMES
from follows.text.retractions import retracts

Force = Literal["statement", "question", "command", "quotation", "supposition", "withdrawn"]

OWNERS = {"my": "i", "your": "you", "his": "he", "her": "she", "its": "it", "our": "we", "their": "they"}
THIRD_PERSONS = ("he", "she", "it", "they")
_BRIEF = 4


class Utterance(NamedTuple):
    sentence: Editable
    typed: str
    force: Force


def utterances(source: str, know: Knowledge) -> list[Utterance]:
    found: list[Utterance] = []
    supposing, parsed = False, know.parser.parse(source)
    for sentence in parsed:
        if not (tree := read(sentence, source, know)):
            continue
        marked, (start, end) = Editable(tree, know), sentence.span
        typed, before, opens = source[start:end], source[:start], marked.words[0]
        force = _force(marked, typed, sentence.root.imperative)
        in_quotes = (
            before.count('"') % 2 or before.count("“") > before.count("”") or before.rstrip().endswith(":")
        )
        is_quoted = len(parsed) > 1 and typed[0] in '"“' and typed[-1] in '"”'
        if force == "statement" and (supposing or in_quotes or is_quoted):
            force = "supposition" if supposing else "quotation"
        denies = _denies(marked) or (tree if retracts(typed) else None)
        if denies or (opens.lemma in know["correcting"] and opens.role not in ("det", "nsubj", "compound")):
            reach = len(found) if denies and {"all", "none", "above"}.intersection(marked.lemmas) else 1
            found[-reach:] = [it._replace(force="withdrawn") for it in found[-reach:]]
            force = "withdrawn" if denies and denies is not tree else force
        supposing |= force == "command" and opens.lemma in know["supposing"]
        supposing |= bool(denies) and "following" in typed.lower()
        found.append(Utterance(marked, typed, force))
    return found


def _force(sentence: Marked, typed: str, imperative: bool) -> Force:
    know, root = sentence.know, sentence.root
    first, *rest = [it for it in sentence.words if it.role not in ("cc", "discourse")] or sentence.words
    inverted = first.upos == "AUX" or (first.lemma in ("do", "be") and first.tag != "VBG")
    is_main = sentence.clause(first) is root or (rest and rest[0].upos == "AUX")
    asks = is_main and first.lemma in know["question"]
    if typed.rstrip("\"'”’)! ").endswith("?") or inverted or asks:
        return "question"
    roles = {it.role for it in sentence.words[: sentence.place[root]]}
    is_bare = root.tag in ("VB", "VBP") and roles.isdisjoint(("nsubj", "csubj", "expl"))
    if imperative or is_bare or first.form in ("please", "let"):
        return "command"
    return "supposition" if root.marker in know["conditional"] | {"unless", "whether"} else "statement"


def _denies(sentence: Marked) -> Phrase | None:
    """A clause such as "that is false", "this never happened", "not really" or "that is what he says"."""
    know, root, is_brief = sentence.know, sentence.root, len(sentence.words) <= _BRIEF
    if is_brief and not root.subject and (root.lemma in know["unreal"] or "not" in sentence.lemmas[:1]):
        return root
    telling = know["reporting"] | {"claim", "think", "believe"}
    lemmas = sentence.lemmas
    is_told = lemmas[1:3] == ("be", "what") and lemmas[0] in know["statement"] and lemmas[-1] in telling
    says_so = root.lemma in telling - {"think", "believe"} and root.part(("so",)) and not root.first("ccomp")
    if is_told or says_so:
        return root
    for it in sentence.words:
        is_telling = it.lemma in know["denying"] or it.lemma in know["upholding"]
        if is_telling and (it.lemma in know["denying"]) == (sentence.sign(it) != DOWN):
            nouns = it.all("nsubj", "obj")
            points_back = any(one.lemma in know["statement"] and not one.first("acl") for one in nouns)
            stands_alone = is_brief and it is root and (not it.subject or it.subject.upos == "PRON")
            is_literal = it.lemma == "lie" and it.upos == "VERB" and it.right
            if not is_literal and ((points_back and not it.first("ccomp", "csubj", "xcomp")) or stands_alone):
                return it
    return None


def completed(sentence: Marked, before: Marked | None) -> Rewrites:
    """A short clause, such as "so did Bill", filled in from the one before it."""
    if len(sentence.words) > 2 * _BRIEF and not {"and", "but"}.intersection(sentence.lemmas[-2 * _BRIEF :]):
        return
    words = lettered(sentence)
    pairs = [(lettered(before), words.part(sentence.lemmas[0] in ("and", "but")))] if before else []
    for at, it in enumerate(words.words):
        # Without a comma, "and Bill by train" may go on the list of those who were met.
        is_clause = it.gap[1] != " " or {"m", "b", "h"}.intersection(words.letters[at:])
        if at and is_clause and it.lemma in ("and", "but"):
            pairs.append((words.part(0, at), words.part(at + 1)))
    for full, short in pairs:
        for first, second, whole in map(parts, sentence.know.data["ellipses"]):
            for bound in matches(second, short, {}, sentence):
                for both in matches(first, full, bound, sentence):
                    for made in filled(whole, both, sentence):
                        yield made, "The short clause repeats the one before it."


def resolved(sentence: Marked, before: Sequence[Marked]) -> tuple[Phrase, str] | None:
    """The sentence with one pronoun filled in, where only one noun before it fits."""
    for it in sentence.words:
        person = OWNERS.get(it.lemma, it.lemma)
        if it.upos == "PRON" and person in THIRD_PERSONS and it.role != "expl" and "sel" not in it.form:
            homes = (*before, sentence)
            fitting = ((noun, home) for home in homes for noun in _antecedents(home, sentence, it, person))
            found = {noun.lemma: (noun, home) for noun, home in fitting}
            for noun, home in found.values() if len(found) == 1 else ():
                if home.refers(noun) or (home.is_plain(noun) and home.asserts(noun)):
                    again = _again(noun, home, it)
                    rule = f"{quoted(it)} can only be {quoted(*again.bare().words())}."
                    return sentence.root.put(it, again), rule
    return None


def _antecedents(home: Marked, sentence: Marked, pronoun: Phrase, person: str) -> Iterator[Phrase]:
    # In "Tom admires him", he is not Tom.
    doer = sentence.clause(pronoun).subject if pronoun.tag == "PRP" else None
    for noun in (it for it in home.determiners if not doer or it.lemma != doer.lemma):
        if noun.upos == "PRON" or noun.tense or noun.date or (noun.role == "appos" and noun.upos == "NOUN"):
            continue
        if home is sentence:
            beside = pronoun.tag == "PRP" and home.clause(noun) is home.clause(pronoun)
            inside = pronoun in noun.words() and not noun.first("conj")
            if beside or inside or home.place[noun] > home.place[pronoun]:
                continue
        yield from [noun] * may_be_called(noun, person, home.know)


def may_be_called(noun: Phrase, pronoun: str, know: Knowledge) -> bool:
    """By number and gender. In "Ann and Bob", Ann stands for the two as well."""
    is_plural = noun.tag.endswith("S")
    if pronoun == "they" or is_plural:
        return pronoun == "they" and noun.plural and noun.role != "conj"
    names = (it.lemma for it in (*noun.all("compound", "nmod:desc"), noun, *noun.all("flat")))
    gender = next(filter(None, (GIVEN_NAMES.get(it) or GENDERED_NOUNS.get(it) for it in names)), None)
    if gender or (noun.upos == "NOUN" and know.is_person(noun.lemma)):
        return pronoun == gender or (gender in (None, "either") and pronoun != "it")
    return pronoun == "it" or (noun.upos == "PROPN" and not noun.text.isupper() and not noun.first("det"))


def _again(noun: Phrase, home: Marked, pronoun: Phrase) -> Phrase:
    """A copy of the noun, as it would be mentioned a second time."""
    is_group = pronoun.lemma in ("they", "their")
    again = noun.without(*noun.all("acl", "appos", "" if is_group else "conj")).bare().copy()
    if not home.refers(noun):
        again = again.without(*again.all("det")).plus([determiner("the")])
    return again.plus(right=[word("'s", "PART", "POS", "case")] if pronoun.tag == "PRP$" else [])
