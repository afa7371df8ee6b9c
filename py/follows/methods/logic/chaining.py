"""New facts from several sentences: syllogisms, conditionals and the patterns of logic.toml."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from follows.methods.logic.discourse import resolved
from follows.methods.logic.edits import Inclusion
from follows.methods.logic.equivalences import has_relative_subject
from follows.methods.logic.grammar import clause, negated, singular, with_be
from follows.methods.logic.patterns import Bindings, Pattern, filled, lettered, matches, may_fit, parts
from follows.methods.logic.phrase import Lemmas, Phrase, determiner, quoted
from follows.methods.logic.polarity import UP, Marked
from follows.methods.logic.search import Fact, derive

_TENSES = ("past", "present", "will")
_ROUNDS, _MOST_TRIES, _MOST_ABOUT, _MOST_FACTS = 3, 20, 4, 24


def inclusions(facts: Sequence[Fact]) -> Iterator[Inclusion]:
    """From "every Swede is a Scandinavian", and from "Jones is the chairman"."""
    for sentence in (fact.sentence for fact in facts):
        root, subject = sentence.root, sentence.root.subject
        is_bare = not root.first("case", "aux", "advmod", "advcl", "conj")
        if not (subject and is_bare and (root.pos == "n" or root.first("det")) and root.tense == "present"):
            continue
        kinds = sentence.quantifier(subject), sentence.quantifier(root)
        statement = f"the text says {quoted(*sentence.words)}"
        includes = kinds[0] in ("every", "definition") and kinds[1] in ("one", "some")
        if includes and sentence.direction(root) == UP:
            narrow, wide = (
                sentence.lemmas[sentence.determiners[it].stretch.stop : sentence.stretch[it].stop]
                for it in (subject, root)
            )
            yield from [Inclusion(narrow, wide, statement)] * sentence.affirms(root)
        elif set(kinds) <= {"name", "the"} and subject.upos != "PRON" and sentence.affirms(root):
            name, description = subject.lemmas, sentence.lemmas[sentence.own_words(root).start :]
            yield from (Inclusion(name, description, statement), Inclusion(description, name, statement))


def chained(premises: Sequence[Fact], known: Sequence[Inclusion]) -> list[Fact]:
    """The premises, and what follows from them in a few rounds."""
    facts = {it.sentence.lemmas: it for it in reversed(premises)}
    found, most = list(premises), len(premises) + _MOST_FACTS
    for _ in range(_ROUNDS):
        before = list(found)
        made = list(_inferred(before))
        rules = before if len(premises) > 1 else []
        tried = (it for rule in rules for way in (_syllogisms, _detached) for it in way(rule, before, known))
        made += filter(None, islice(tried, _MOST_TRIES))
        made += [fact.then(*it) for fact in made if (it := resolved(fact.sentence, []))]
        found += [it for it in made if facts.setdefault(it.sentence.lemmas, it) is it]
        if len(found) == len(before) or len(found) > most:
            break
    return found[:most]


def _inferred(facts: Sequence[Fact]) -> Iterator[Fact]:
    forms, words = {word.form for it in facts for word in it.sentence.words}, cache(lettered)

    def ways(
        premises: Sequence[Pattern], bound: Bindings, *used: Fact
    ) -> Iterator[tuple[Bindings, list[Fact]]]:
        if not premises:
            yield bound, list(used)
        for fact in (it for it in facts if premises and it not in used):
            for more in matches(premises[0], words(fact.sentence), bound, fact.sentence):
                yield from ways(premises[1:], more, *used, fact)

    for reason, rules in facts[0].sentence.know.data["inferences"].items() if facts else ():
        for *premises, conclusion in map(parts, rules):
            if not all(may_fit(it, forms) for it in premises):
                continue
            for bound, (*also, fact) in ways(premises, {}):
                # From "taller" to "shorter" and back may end in "longer".
                made = filled(conclusion, bound, fact.sentence) if also or fact.rule != reason else ()
                yield from (fact.then(it, reason, *also) for it in made)


def _syllogisms(rule: Fact, facts: Sequence[Fact], known: Sequence[Inclusion]) -> Iterator[Fact | None]:
    """What holds for every man holds for Socrates, if he is one. A try that fails gives None."""
    sentence, know, root = rule.sentence, rule.sentence.know, rule.sentence.root
    for noun in root.all("nsubj", "obj", "obl") if root.tense and root.subject else ():
        name, is_subject = sentence.quantifier(noun), noun is root.subject
        is_universal = name in ("every", "definition") or (name == "no" and is_subject)
        if not is_universal or not sentence.asserts(noun):
            continue
        kind = kind_of(sentence, noun)
        condition = next(filter(has_relative_subject, kind.right), None)
        kind = kind.without(condition)
        for member, about in _by_subject(facts, rule):
            fact = about[0]
            refers, (quantifier, _) = fact.sentence.refers(member), fact.sentence.determiners[member]
            if not refers and (not is_subject or quantifier.rest != "up" or quantifier.name == "generic"):
                continue
            goals = [clause(member.copy(), condition, know)] if condition else []
            if not (condition and _is_one(member, kind, known)):
                tense = fact.sentence.root.tense
                goals.append(with_be(member.copy(), as_predicate(kind, member), know, tense))
            # "Some are men" and "some are tall" may be about different ones.
            if len(goals) > 1 and not refers and quantifier.name != "every":
                continue
            proofs = [
                derive(about[-_MOST_ABOUT:], rule.goal(goal), known, introduces=False) for goal in goals
            ]
            if not all(proofs):
                yield None
            else:
                rest = root.without(sentence.floated(noun))
                made = clause(member, rest, know) if is_subject else root.put(noun, member.copy())
                reason = f"What holds for {quoted(*noun.bare().words())} holds for {quoted(*member.words())}."
                yield rule.then(negated(made, know) if name == "no" else made, reason, *filter(None, proofs))


def _by_subject(facts: Sequence[Fact], rule: Fact) -> Iterable[tuple[Phrase, list[Fact]]]:
    found: dict[Lemmas, tuple[Phrase, list[Fact]]] = {}
    for fact in facts:
        subject = fact.sentence.root.subject
        if subject and fact is not rule and subject in fact.sentence.determiners:
            found.setdefault(subject.lemmas, (subject, []))[1].append(fact)
    return found.values()


def _is_one(member: Phrase, kind: Phrase, known: Sequence[Inclusion]) -> bool:
    """Whether it goes without saying that the member is of the kind."""
    said = any(it.wide == kind.lemmas and it.narrow == member.lemmas[-len(it.narrow) :] for it in known)
    return said or kind.lemmas == (member.lemma,) or (kind.lemmas == ("person",) and member.upos == "PROPN")


def kind_of(sentence: Marked, noun: Phrase) -> Phrase:
    return noun.without(*sentence.cut(sentence.determiners[noun].stretch), sentence.floated(noun)).bare()


def as_predicate(kind: Phrase, member: Phrase) -> Phrase:
    return kind if kind.plural and member.plural else singular(kind).plus([determiner("a")])


def _detached(rule: Fact, facts: Sequence[Fact], known: Sequence[Inclusion]) -> Iterator[Fact]:
    """Modus ponens and modus tollens."""
    sentence, root, others = rule.sentence, rule.sentence.root, [it for it in facts if it is not rule]
    for condition in root.all("advcl") if root.tense not in ("would", "") else ():
        if condition.marker != "if" or not condition.subject or not sentence.refers(condition.subject):
            continue
        first, rest = condition.bare(), root.without(condition, root.part(("then",)))
        if proof := derive(others, rule.goal(first), known):
            yield rule.then(rest, "The condition holds, so the rest does.", proof)
        simple = all(it.subject and sentence.refers(it.subject) for it in (first, rest))
        simple &= all(it.tense in _TENSES and not it.first("conj", "advmod") for it in (first, rest))
        if simple and (proof := derive(others, rule.goal(negated(rest, sentence.know)), known)):
            made = negated(first, sentence.know)
            yield rule.then(made, "The consequence fails, so the condition does.", proof)
