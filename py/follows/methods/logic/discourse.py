"""Reads a text as a whole: which sentences it asserts, and what its pronouns and short answers stand for."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from follows.methods.logic.edits import Editable
from follows.methods.logic.equivalences import Rewrites
from follows.methods.logic.grammar import clause, negated
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase, quoted, read, word
from follows.methods.logic.polarity import UP, Marked
from follows.syntax.tree import Sentence

Force = Literal["statement", "question", "command", "quotation", "supposition", "withdrawn"]


class Utterance(NamedTuple):
    sentence: Editable
    typed: str
    force: Force


def utterances(source: str, parsed: Sequence[Sentence], know: Knowledge) -> list[Utterance]:
    found: list[Utterance] = []
    supposing = False
    for sentence in parsed:
        if not (tree := read(sentence, source, know)):
            continue
        marked, (start, end) = Editable(tree, know), sentence.span
        typed, before = source[start:end], source[:start]
        force = _force(marked, typed, sentence.root.imperative)
        in_quotes = (
            before.count('"') % 2 or before.count("“") > before.count("”") or before.rstrip().endswith(":")
        )
        if force == "statement" and (
            in_quotes or supposing or (len(parsed) > 1 and typed[0] in '"“' and typed[-1] in '"”')
        ):
            force = "supposition" if supposing else "quotation"
        opens = marked.words[0].lemma
        denies = _denies(marked)
        if denies or (opens in know["correcting"] and marked.words[0].role != "det" and found):
            reach = (
                len(found)
                if denies and any(it.lemma in ("all", "none", "above") for it in marked.words)
                else 1
            )
            found[-reach:] = [
                it._replace(force="withdrawn") if it.force == "statement" else it for it in found[-reach:]
            ]
            force = (
                "withdrawn"
                if denies
                and marked.root.all("conj", "parataxis", "advcl")
                + [w for w in marked.words if w.lemma == "which"]
                else force
            )
        supposing |= (force == "command" and opens in know["supposing"]) or (
            denies and "following" in typed.lower()
        )
        found.append(Utterance(marked, typed, force))
    return found


def _force(sentence: Marked, typed: str, imperative: bool) -> Force:
    know, root = sentence.know, sentence.root
    words = [it for it in sentence.words if it.role not in ("cc", "discourse")] or sentence.words
    first, subject = words[0], root.subject
    inverted = (
        first.upos == "AUX"
        or (first.lemma in ("do", "be") and first.tag != "VBG")
        or any(
            subject in root.left
            and sentence.place[it] < sentence.place[subject]
            and it.lemma != "be"
            and first.lemma not in ("so", "neither", "nor", "never", "only", "not")
            for it in root.auxiliaries
            if subject
        )
    )
    asks = first.lemma in know["question"] and (
        first is root or sentence.clause(first) is root or (words[1:2] and words[1].upos == "AUX")
    )
    if "?" in typed.rstrip("\"'”’)! ")[-1:] or inverted or asks:
        return "question"
    bare_verb = root.tag in ("VB", "VBP") and not subject and not root.first("expl")
    if (
        imperative
        or bare_verb
        or first.form in ("please", "let")
        or (first.lemma == "if" and first in root.left)
    ):
        return "command"
    return "supposition" if root.marker in know["conditional"] | {"unless", "whether"} else "statement"


def _denies(sentence: Marked) -> bool:
    """Whether it has a clause such as "that is false", "this never happened" or "he later denied it"."""
    know = sentence.know
    for it in sentence.words:
        negative = sentence.direction(it) != UP
        if it.lemma in know["denying"] or (it.lemma in know["upholding"] and negative):
            parts = it.all("nsubj", "obj")
            points_back = any(part.lemma in know["statement"] and not part.first("acl") for part in parts)
            is_brief = (
                len(sentence.words) <= 4 and it is sentence.root and it.lemma != "kid"
            ) or it.form == "kidding"
            if (points_back and not it.first("ccomp", "csubj", "xcomp")) or (
                is_brief and (not it.subject or it.subject.upos == "PRON")
            ):
                return True
    return False


def resolved(sentence: Marked, before: Sequence[Marked]) -> Rewrites:
    """The sentence with one pronoun or one gap filled in from the sentences before it, where that is certain."""
    for it in sentence.words:
        if (
            it.upos == "PRON"
            and it.lemma in ("he", "she", "it", "they")
            and it.role != "expl"
            and not it.form.endswith(("self", "selves"))
        ):
            candidates = {
                noun.lemma: (noun, home)
                for home in (*before[-2:], sentence)
                for noun in _antecedents(home, sentence, it)
            }
            if len(candidates) == 1:
                ((noun, home),) = candidates.values()
                if home.is_plain(noun) and (home.refers(noun) or home.asserts(noun)):
                    yield (
                        sentence.root.put(it, _again(noun, home, it)),
                        f"{quoted([it])} can only be {quoted([noun])}.",
                    )
                    return
    for it in sentence.words:
        earlier = (
            sentence.head.get(it)
            if it.role == "conj"
            else before[-1].root
            if before and it is sentence.root
            else None
        )
        if earlier and (made := _completed(sentence, it, earlier.without(*earlier.all("conj")))):
            yield made, "The short clause repeats the one before it."


def _antecedents(home: Marked, sentence: Marked, pronoun: Phrase) -> Iterator[Phrase]:
    know = home.know
    for noun in home.determiners:
        if (
            noun.upos == "PRON"
            or (noun.role in ("appos", "conj") and noun.upos == "NOUN")
            or noun.tense
            or noun.date
        ):
            continue
        if home is sentence and (
            home.place[noun] > home.place[pronoun]
            or (home.clause(noun) is home.clause(pronoun) and pronoun.tag == "PRP")
            or pronoun in noun.words()
        ):
            continue
        names = {it.lemma for it in (noun, *noun.all("compound", "flat"))}
        gender = "he" if names & know["male"] else "she" if names & know["female"] else ""
        is_person = bool(gender) or (know.is_person(noun.lemma) and noun.upos == "NOUN")
        may_be_person = is_person or (
            noun.upos == "PROPN" and not noun.text.isupper() and not noun.first("det")
        )
        if pronoun.lemma == "they":
            fits = noun.plural
        elif pronoun.lemma == "it":
            fits = not is_person and not noun.plural and not (may_be_person and know.is_person(noun.lemma))
        else:
            fits = may_be_person and gender in ("", pronoun.lemma) and not noun.tag.endswith("S")
        if fits:
            yield noun


def _again(noun: Phrase, home: Marked, pronoun: Phrase) -> Phrase:
    """A copy of the noun, as it would be mentioned a second time."""
    again = (
        noun.without(*noun.all("acl", "appos", *(() if pronoun.lemma == "they" else ("conj",)))).bare().copy()
    )
    if not home.refers(noun):
        again = again.without(*again.all("det")).plus([word("the", "DET", "DT", "det")])
    return (
        again.plus(right=[word("’s", "PART", "POS", "case").but(form="'s", lemma="'s")])
        if pronoun.tag == "PRP$"
        else again
    )


def _completed(sentence: Marked, short: Phrase, full: Phrase) -> Phrase | None:
    """ "So did Bill", "Bill did too" and "Bill didn't", after "John spoke"."""
    know = sentence.know
    subject = short.subject or short.first("obj")
    rest = [it for it in short.left + short.right if it is not subject and it.role != "cc"]
    if (
        short.lemma not in {"do", "have", "be", "will", "can"}
        or not subject
        or not full.subject
        or not full.tense
    ):
        return None
    if any(
        it.role not in ("advmod", "obl")
        or (it.role == "advmod" and it.lemma not in ("so", "too", "also", "not"))
        for it in rest
    ):
        return None
    if (
        (full.auxiliaries[0].lemma if full.auxiliaries else "do") != short.lemma
        or not sentence.asserts(short)
        or any(it.lemma in know["negation"] for it in full.left)
    ):
        return None
    if subject not in short.left and "so" not in [it.lemma for it in rest]:
        return None
    added = [it for it in rest if it.role == "obl" and it.marker in know["circumstance"]]
    full = full.without(
        *(it for it in full.all("obl") if it.marker in [new.marker for new in added]), *full.all("advcl")
    )
    made = clause(subject, full.plus(right=added), know, short.tense)
    return negated(made, know) if any(it.lemma == "not" for it in rest) else made
