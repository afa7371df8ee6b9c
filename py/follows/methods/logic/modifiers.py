"""The runs of words that a sentence can do without, and what leaving each out does to its meaning."""

from collections.abc import Iterator
from typing import NamedTuple

from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import DOWN, NEITHER, UP, Marked, is_non_intersective


class Optional(NamedTuple):
    stretch: range
    word: Phrase
    """The head of the run."""
    host: Phrase
    """The word that it is attached to, which stays."""
    kind: str
    """ "modifier" and "conjunct" narrow what is said, "alternative" widens it, and "filler" does neither."""
    direction: int
    """Of the place where it stands."""
    obstacle: str = ""
    """Why it must stay, even in an upward place."""


def optional_runs(sentence: Marked) -> Iterator[Optional]:
    fixed = idioms(sentence)
    for it, host in sentence.head.items():
        stretch = sentence.stretch[it]
        if it.role == "conj":
            found = list(_conjuncts(sentence, it, host))
        elif _is_filler(sentence, it, host):
            found = [Optional(stretch, it, host, "filler", UP)]
        elif (obstacle := _obstacle(sentence, it, host)) is not None:
            if it in fixed and fixed[it] == fixed.get(host):
                obstacle = f"“{fixed[it]}” has a meaning of its own"
            found = [Optional(stretch, it, host, "modifier", sentence.direction(it, stretch), obstacle)]
        else:
            continue
        yield from (run for run in found if run.kind == "filler" or not _reaches_out(sentence, run.stretch))


def idioms(sentence: Marked) -> dict[Phrase, str]:
    """The words of phrases that mean something other than their parts: "hot dog", "kick the bucket"."""
    know, words, found = sentence.know, sentence.words, {}
    for at, it in enumerate(words):
        runs = []
        if it.upos == "NOUN" and it.left and it.left[-1].role in ("amod", "compound"):
            runs = [([it.left[-1], it], f"{it.left[-1].form} {it.lemma}")]
        elif it.upos == "VERB":
            ends = [
                sentence.stretch[part].stop
                for part in it.right[:2]
                if part.role in ("obj", "obl", "compound")
            ]
            runs = [
                (words[at:end], " ".join([it.lemma, *(w.form for w in words[at + 1 : end])]))
                for end in ends
                if end - at < 6
            ]
        for run, phrase in runs:
            if know.is_idiom(phrase, it.lemma, it.pos):
                found |= dict.fromkeys(run, phrase)
    return found


def _reaches_out(sentence: Marked, stretch: range) -> bool:
    """Whether the run holds a word such as "not" or "if" that bears on words outside it."""
    return any(
        op.effect in ("negates", "suspends")
        and op.trigger.role != "conj"
        and sentence.place[op.trigger] in stretch
        and op.stretch
        and (op.stretch.start < stretch.start or op.stretch.stop > stretch.stop)
        for op in sentence.operators
    )


def _is_filler(sentence: Marked, it: Phrase, host: Phrase) -> bool:
    know = sentence.know
    if it.left or it.right:
        return False
    if it.role == "aux" and host.role == "conj":
        return (
            it.lemma in [aux.lemma for aux in sentence.head[host].auxiliaries]
            and not host.subject
            and it.relation != "aux:pass"
        )
    if it.role == "cc":
        return (host is sentence.root and it.lemma in ("and", "but")) or it.lemma in ("either", "both")
    if it.lemma == "that":
        return (it.role == "mark" and host.role == "ccomp") or (
            it.role == "obj" and host.relation == "acl:relcl"
        )
    if it.lemma in know["negative_polarity"]:
        return it.lemma == "ever" or sentence.direction(it) == DOWN
    return (
        it.role == "advmod"
        and it.lemma in know["filler"]
        and not (host.upos == "ADJ" and it.lemma == "too" and it in host.left)
    )


def _obstacle(sentence: Marked, it: Phrase, host: Phrase) -> str | None:
    """Empty for a modifier that only narrows; None for a phrase that is no modifier, or is not understood."""
    know, role = sentence.know, it.role
    if role in ("amod", "compound") and it.relation != "compound:prt":
        if is_non_intersective(it, know) or any(part.lemma in know["hedge"] for part in it.left):
            return f"what is {quoted([*it.words(), host])} need not be {quoted([host])}"
        if host.upos == "PROPN":
            return (
                ""
                if (it.upos != "PROPN" and it.text.islower())
                or (
                    role == "compound"
                    and know.is_person(it.lemma)
                    and not know.lexicon.is_proper(it.lemma)
                    and not know.is_concrete(host.lemma)
                )
                else None
            )
        return (
            None
            if it.amount
            or it.form in know.determiners
            or (it.form == "little" and not host.first("det") and not host.plural)
            else ""
        )
    if role == "advmod":
        manner = it.form.endswith("ly") and it.lemma not in know["hedge"] | know["habitual"]
        is_argument = host.lemma == "be" or it.tag == "WRB"
        return (
            ""
            if (manner or it.lemma in know["plain_adverb"]) and not is_argument and not host.amount
            else None
        )
    if role in ("obl", "nmod") and it.relation != "nmod:poss":
        return _of_circumstance(sentence, it, host)
    if role == "nummod":
        return "" if host.first("det", "nmod:poss") and it in host.left and not it.first("conj") else None
    if role == "advcl":
        return (
            ""
            if it.marker in know["asserting"] | know["adding"] | {"", "without"}
            and it.marker != "until"
            and host.upos == "VERB"
            else None
        )
    if role == "obj":
        return "" if host.lemma in know["object_optional"] and know.is_concrete(it.lemma) else None
    return "" if role in ("acl", "appos") or it.relation == "nmod:desc" else None


def _of_circumstance(sentence: Marked, it: Phrase, host: Phrase) -> str | None:
    know = sentence.know
    timely = bool(it.date) or know.category(it.lemma) == "time"
    if (it.marker not in know["circumstance"] and not (timely and not it.marker)) or (
        host.lemma == "be" and not host.first("expl")
    ):
        return None
    if host.upos in ("NUM", "DET", "SYM") or (
        host.upos == "PROPN" and it.marker == "of" and it.upos == "PROPN" and not know.is_person(host.lemma)
    ):
        return None
    if it.role == "obl" and sentence.direction(it, sentence.stretch[it]) == UP:
        # "Closed on Sundays" is not closed, nor is "free for children" free.
        standing = (
            host.tense != "past"
            and not host.progressive
            and (host.first("cop", "aux:pass") or (timely and it.plural))
        )
        permitted = any(aux.lemma in know["modal"] for aux in host.auxiliaries)
        perfect = any(aux.lemma in ("have", "will") for aux in host.auxiliaries)
        if (
            (
                standing
                and not perfect
                and not host.marker
                and not (host.upos == "VERB" and know.is_concrete(it.lemma) and not it.plural)
            )
            or permitted
            or (host.upos == "ADJ" and not timely)
        ):
            return f"{quoted(it.words())} limits what is said"
        if (
            know.is_idiom(f"{host.lemma} {it.marker}", host.lemma, "v")
            and host.right[:1] == (it,)
            and not host.progressive
            and not timely
            and it.marker not in ("in", "on", "at", "by")
        ):
            return f"“{host.lemma} {it.marker}” has a meaning of its own"
    return ""


def _conjuncts(sentence: Marked, it: Phrase, first: Phrase) -> Iterator[Optional]:
    know, conjuncts = sentence.know, first.all("conj")
    joints = {cc.lemma for conjunct in conjuncts for cc in conjunct.all("cc")} or {
        "and" if first.role == "amod" else ""
    }
    if joints <= {"and", "but"}:
        kind = "conjunct"
    elif joints <= {"or"}:
        kind = "alternative"
    else:
        return
    is_noun = first.upos in ("NOUN", "PROPN", "PRON", "NUM") and not it.tense
    obstacle = ""
    if kind == "conjunct" and is_noun:
        clause = sentence.clause(first)
        near = [
            clause,
            *clause.left,
            *clause.right,
            *first.left,
            *(w for part in clause.right for w in part.left),
        ]
        shared = first.role == "nsubj" and any(
            w.amount or (w.date is None and w.form in ("total", "all"))
            for part in clause.right
            for w in part.words()
        )
        if shared or any(w.lemma in know["collective"] and w is not first for w in near):
            obstacle = "what is said of a group need not hold for each member"

    # A conjunct that shares "every" or "no" with the first is another noun phrase, not more of the same one.
    apart = sentence.own_words(first) if is_noun and kind == "conjunct" else range(0)
    stretch = sentence.stretch[it]
    direction = sentence.direction(
        it, range(min(apart.start, stretch.start) if apart else stretch.start, stretch.stop)
    )
    if (
        kind == "alternative"
        and any(op.effect == "suspends" and op.trigger.upos == "AUX" for op in sentence.over(it))
        and direction == UP
    ):
        direction = NEITHER  # "may stay or go" offers a choice
    if (
        it.subject
        and kind == "conjunct"
        and direction == DOWN
        and not sentence.over(first, sentence.stretch[first])
    ):
        direction = NEITHER
    yield Optional(stretch, it, first, kind, direction, obstacle)

    if it is conjuncts[0]:
        end = next((sentence.stretch[cc].stop for cc in it.left[:1] if cc.role == "cc"), stretch.start)
        if it.subject:
            start = sentence.stretch[first].start + len(first.leading)
        elif is_noun:
            own = sentence.own_words(first).start
            start = (
                sentence.stretch[first].start
                if it.marker
                else own
                if it.first("det", "nummod", "nmod:poss") or first not in sentence.determiners
                else sentence.determiners[first].stretch.stop
            )
        else:
            start = sentence.place[((it.auxiliaries and first.auxiliaries) or [first])[0]]
        yield Optional(range(start, end), first, it, kind, direction, obstacle)
