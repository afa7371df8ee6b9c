"""New facts from several sentences: syllogisms, conditionals and comparisons."""

from collections.abc import Iterator, Sequence

from follows.methods.logic.edits import Inclusion
from follows.methods.logic.equivalences import RELATIVE_PRONOUNS
from follows.methods.logic.grammar import clause, negated, with_be
from follows.methods.logic.phrase import Phrase, quoted, spell, word
from follows.methods.logic.polarity import UP, Marked
from follows.methods.logic.search import Derivation, Fact, consequences, derive

_ROUNDS, _MOST_FACTS = 3, 24


def inclusions(facts: Sequence[Fact]) -> list[Inclusion]:
    """From "every Swede is a Scandinavian", and from "Jones is the chairman"."""
    found = []
    for fact in facts:
        sentence = fact.sentence
        root, subject = sentence.root, sentence.root.subject
        if (
            not subject
            or root not in sentence.determiners
            or root.marker
            or root.tense != "present"
            or not _is_plainly_stated(sentence)
        ):
            continue
        statement = f"the text says “{spell(sentence.words)[0]}”"
        kinds = sentence.quantifier(subject), sentence.quantifier(root)
        if (
            kinds[0] in ("every", "definition")
            and kinds[1] in ("one", "some")
            and sentence.direction(root) == UP
        ):
            narrow, wide = (
                sentence.lemmas[sentence.determiners[it].stretch.stop : sentence.stretch[it].stop]
                for it in (subject, root)
            )
            found.append(Inclusion(narrow, wide, statement))
        elif set(kinds) <= {"name", "the"}:
            name, description = subject.lemmas, sentence.lemmas[sentence.own_words(root).start :]
            found += [Inclusion(name, description, statement), Inclusion(description, name, statement)]
    return found


def _is_plainly_stated(sentence: Marked) -> bool:
    root = sentence.root
    return (
        len(root.auxiliaries) == 1
        and not root.all("advmod", "advcl", "conj")
        and not any(op.effect in ("negates", "suspends") for op in sentence.over(root))
    )


def chained(premises: Sequence[Fact], known: Sequence[Inclusion]) -> list[Fact]:
    facts = list(premises)
    seen = {it.sentence.lemmas for it in facts}
    for _ in range(_ROUNDS if len(facts) > 1 else 0):
        before = list(facts)
        for rule in before:
            for made in (
                *_syllogisms(rule, before, known),
                *_detached(rule, before, known),
                *_compared(rule, before),
            ):
                if made.sentence.lemmas not in seen and len(facts) < len(premises) + _MOST_FACTS:
                    seen.add(made.sentence.lemmas)
                    facts.append(made)
        if len(facts) == len(before):
            break
    return facts[len(premises) :]


def _syllogisms(rule: Fact, facts: Sequence[Fact], known: Sequence[Inclusion]) -> Iterator[Fact]:
    """What holds for every man holds for Socrates, if he is one; and for "most Greeks", if they are."""
    sentence, know = rule.sentence, rule.sentence.know
    for noun, (quantifier, stretch) in sentence.determiners.items():
        is_subject = noun is sentence.root.subject
        universal = quantifier.name in ("every", "definition") or (quantifier.name == "no" and is_subject)
        if (
            not universal
            or not sentence.asserts(noun)
            or noun.tense
            or (not is_subject and sentence.head.get(noun) is not sentence.root)
        ):
            continue
        kind = noun.without(
            *(it for it in noun.left if sentence.place[it] in stretch),
            *(it for it in noun.right if it.form == "all"),
        ).bare()
        condition = next(
            (it for it in kind.all("acl:relcl") if it.subject and it.subject.lemma in RELATIVE_PRONOUNS), None
        )
        for fact in facts:
            member = fact.sentence.root.subject
            if fact is rule or not member or member not in fact.sentence.determiners:
                continue
            refers = fact.sentence.refers(member)
            if not refers and (
                not is_subject
                or fact.sentence.determiners[member].quantifier.rest != "up"
                or fact.sentence.quantifier(member) == "generic"
            ):
                continue
            member = member.copy()
            core = kind.without(condition)
            is_one = (
                (core.lemmas == ("person",) and member.upos == "PROPN")
                or core.lemmas == (member.lemma,)
                or any(
                    it.wide == core.lemmas and it.narrow == member.lemmas[-len(it.narrow) :] for it in known
                )
            )
            goals = [clause(member, condition, know)] if condition else []
            if not is_one or not condition:
                article = [] if core.plural and member.plural else [word("a", "DET", "DT", "det")]
                singular = (
                    core.but(tag="NN", text=core.lemma, form=core.lemma)
                    if article and core.tag == "NNS"
                    else core
                )
                goals.append(
                    with_be(
                        member,
                        singular.plus(article),
                        know,
                        fact.sentence.root.tense if fact.sentence.root.tense == "past" else "present",
                    )
                )
            # "Some are men" and "some are tall" may be about different ones.
            if (
                len(goals) > 1
                and not refers
                and fact.sentence.quantifier(fact.sentence.root.subject or member) != "every"
            ):
                continue
            proofs = [
                derive(facts, Fact(type(sentence)(goal, know), ""), known, introduces=False) for goal in goals
            ]
            if all(proofs):
                floated = [it for it in sentence.root.left if it.form in ("all", "each") and it is not noun]
                made = (
                    clause(member, sentence.root.without(*floated), know)
                    if is_subject
                    else sentence.root.put(noun, member)
                )
                reason = f"What holds for {quoted(noun.bare().words())} holds for {quoted(member.words())}."
                yield rule.then(
                    negated(made, know) if quantifier.name == "no" else made, reason, *filter(None, proofs)
                )


def _detached(rule: Fact, facts: Sequence[Fact], known: Sequence[Inclusion]) -> Iterator[Fact]:
    sentence, root = rule.sentence, rule.sentence.root
    for condition in root.all("advcl"):
        if (
            condition.marker == "if"
            and condition.subject
            and sentence.refers(condition.subject)
            and root.tense != "would"
        ):
            proof: Derivation | None = derive(
                [it for it in facts if it is not rule], rule.then(condition.bare(), ""), known
            )
            if proof:
                goal = Fact(proof.goal.sentence, "")
                then = [it for it in root.left if it.lemma == "then"]
                yield rule.then(
                    root.without(condition, *then),
                    "The condition holds, so the rest does.",
                    proof._replace(goal=goal),
                )


def _comparison(sentence: Marked) -> tuple[Phrase, Phrase] | None:
    """The two sides of "A is taller than B", "A is as tall as B" and "A left before B left"."""
    root = sentence.root
    last = root.right[-1] if root.right else None
    if (
        not last
        or not root.subject
        or not sentence.refers(root.subject)
        or any(
            it.lemma in sentence.know["negation"] | sentence.know["modal"] | sentence.know["hedge"]
            for it in root.left
        )
    ):
        return None
    if (
        last.marker in ("before", "after")
        and last.subject
        and not root.auxiliaries
        and not last.auxiliaries
        and root.tense == "past"
    ):
        return root.without(last), last
    as_much = last.marker == "as" and any(it.lemma == "as" for it in root.left)
    is_bare = not any(it.amount or it.lemma in ("twice", "half", "time") for it in sentence.words)
    return (
        (root.subject, last)
        if (last.marker == "than" or as_much) and sentence.refers(last) and is_bare
        else None
    )


def _compared(rule: Fact, facts: Sequence[Fact]) -> Iterator[Fact]:
    if not _comparison(rule.sentence):
        return
    know = rule.sentence.know
    shapes = [it for it in consequences(rule, lambda it: bool(_comparison(it.sentence)))]
    for one in shapes:
        root, (first, second) = one.sentence.root, _comparison(one.sentence) or (one.sentence.root,) * 2
        for other in facts:
            top, sides = other.sentence.root, _comparison(other.sentence)
            if sides and sides[0].lemmas == second.bare().lemmas and sides[1].marker == second.marker:
                if second.subject or root.without(first, second).lemmas == top.without(*sides).lemmas:
                    yield one.then(
                        root.swap(second, sides[1].copy()),
                        f"“{second.marker.capitalize()}” carries over along a chain.",
                        other,
                    )
            elif (
                top.subject
                and top.tag == "JJ"
                and top.lemma == root.lemma
                and top.subject.lemmas == second.bare().lemmas
                and len(top.left) == 2
                and not top.right
                and not any(it.lemma == "less" for it in root.left)
            ):
                yield one.then(
                    clause(first, top, know),
                    f"What is at least as {top.text} as something {top.text} is {top.text}.",
                    other,
                )
