"""The runs of words that a sentence can do without, and what leaving each out does to its meaning."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import DOWN, NEITHER, UP, Marked, is_non_intersective

_LONGEST_IDIOM = 5


class Run(NamedTuple):
    stretch: range
    word: Phrase
    """Its head."""
    kind: Literal["modifier", "conjunct", "alternative", "filler"]
    """The first two narrow what is said, an alternative widens it, and a filler does neither."""
    direction: int
    """Of the place where it stands."""
    host: Phrase
    """The word that it is attached to, which stays."""
    obstacle: str = ""
    """Why it must stay, even in an upward place."""


def optional_runs(sentence: Marked) -> Iterator[Run]:
    fixed = idioms(sentence)
    bearing = [op for op in sentence.operators if op.effect in ("negates", "suspends") and op.stretch]
    for it, host in sentence.head.items():
        stretch, found = sentence.stretch[it], []
        at, lemmas = sentence.place[it], sentence.lemmas
        if at and it.form in ("colored", "coloured") and sentence.know.is_kind(lemmas[at - 1], "color"):
            yield Run(range(at, at + 1), it, "filler", UP, host)
        if it.role == "conj":
            found = list(_conjuncts(sentence, it, host))
        elif not it.parts and _is_filler(sentence, it, host):
            yield Run(stretch, it, "filler", UP, host)
        elif (why := obstacle(sentence, it, host)) is not None:
            if it in fixed and fixed[it] == fixed.get(host):
                why = f"“{fixed[it]}” has a meaning of its own"
            floats = it.form == "all" and it.role == "advmod"
            direction = sentence.direction(sentence.root if floats else it, stretch)
            found = [Run(stretch, it, "modifier", direction, host, why)]
        for run in found:
            # A word such as "not" or "if" that bears on words outside the run must stay.
            inner = [
                op for op in bearing if sentence.place[op.trigger] in run.stretch and op.trigger.lemma != "or"
            ]
            if all(op.stretch[0] in run.stretch and op.stretch[-1] in run.stretch for op in inner):
                yield run


def idioms(sentence: Marked) -> dict[Phrase, str]:
    """The words of phrases that mean something other than their parts: "hot dog", "kick the bucket"."""
    found: dict[Phrase, str] = {}
    for at, it in enumerate(sentence.words):
        stretches = [range(at, sentence.stretch[part].stop) for part in it.right[:2] if it.pos in ("n", "v")]
        if it.pos == "n" and it.left and it.left[-1].role in ("amod", "compound"):
            stretches.append(range(at - 1, at + 1))
        for run in (sentence.cut(stretch) for stretch in stretches if len(stretch) <= _LONGEST_IDIOM):
            phrase = " ".join(word.lemma if word is it else word.form for word in run)
            if sentence.know.is_idiom(phrase, it.lemma, it.pos):
                found |= dict.fromkeys(run, phrase)
    return found


def _is_filler(sentence: Marked, it: Phrase, host: Phrase) -> bool:
    if it.relation in ("aux", "cop") and host.role == "conj" and not host.subject:
        first = sentence.head[host].first("aux", "cop")
        return bool(first and (first.lemma, first.tense) == (it.lemma, it.tense))
    if it.role == "cc":
        return (host is sentence.root and it.lemma in ("and", "but")) or it.lemma in ("either", "both")
    if it.lemma == "that":
        return (it.role, host.relation) in (("mark", "ccomp"), ("obj", "acl:relcl"))
    if it.lemma in sentence.know["negative_polarity"]:
        return it.lemma == "ever" or sentence.direction(it) == DOWN
    is_degree = it.lemma == "too" and it in host.left
    return it.role == "advmod" and it.lemma in sentence.know["filler"] and not is_degree


def obstacle(sentence: Marked, it: Phrase, host: Phrase) -> str | None:
    """Empty for a modifier that only narrows; None for a phrase that is no modifier, or is not understood."""
    know, role = sentence.know, it.role
    if role in ("amod", "compound") and it.relation != "compound:prt":
        if is_non_intersective(it, host, know) or it.part(know["hedge"]):
            return f"what is called {quoted(*it.words(), host)} need not be {quoted(host)}"
        if host.upos == "PROPN":
            is_title = know.is_person(it.lemma) and not know.lexicon.is_proper(it.lemma)
            describes = it.upos != "PROPN" and it.text.islower()
            narrows = describes or (is_title and not know.is_concrete(host.lemma))
        else:
            counts = host in sentence.determiners and sentence.place[it] in sentence.determiners[host].stretch
            narrows = not (counts or it.amount or it.form in ("more", "less", "fewer", "few", "many", "most"))
    elif role == "advmod":
        is_manner = it.form.endswith("ly") and it.lemma not in know["hedge"] | know["habitual"]
        is_needed = host.lemma == "be" or it.tag == "WRB" or host.amount or it.first("advcl", "ccomp")
        narrows = (is_manner or it.lemma in know["plain_adverb"]) and not is_needed
    elif role in ("obl", "nmod") and it.relation not in ("nmod:poss", "nmod:desc"):
        return _of_circumstance(sentence, it, host)
    elif role == "nummod":
        narrows = bool(host.first("det", "nmod:poss")) and it in host.left and not it.first("conj")
    elif role == "advcl":
        marker = it.marker or ("when" if it.part(("when",)) else "")
        # "Did not leave because she was angry" may deny only the reason.
        stands = marker in know["asserting"] and not (marker == "because" and host.part(know["negation"]))
        is_occasion = host.episodic or sentence.sign(it) == DOWN
        adds = is_occasion and marker in ("", "before", "to", "by", "without")
        narrows = host.upos == "VERB" and (stands or (adds and (bool(marker) or not it.subject)))
    elif role == "obj":
        narrows = host.lemma in know["object_optional"] and know.is_concrete(it.lemma)
    else:
        narrows = role in ("acl", "appos") or it.relation == "nmod:desc"
    return "" if narrows else None


def _is_time(sentence: Marked, it: Phrase) -> bool:
    is_duration = bool(it.amount and it.amount.unit == "duration")
    return bool(it.date) or is_duration or sentence.know.category(it.lemma) == "time"


def is_setting(sentence: Marked, it: Phrase) -> bool:
    """Whether the phrase says when or where, and not on what terms, as "for all I know" does."""
    know = sentence.know
    is_thing = it.upos == "PROPN" or know.is_place(it.lemma) or know.is_concrete(it.lemma)
    is_place = is_thing and it.marker not in ("for", "without")
    return is_place or _is_time(sentence, it) or it.marker in know["occurring"]


def _of_circumstance(sentence: Marked, it: Phrase, host: Phrase) -> str | None:
    know, marker = sentence.know, it.marker
    is_time = _is_time(sentence, it)
    in_name = host.upos == it.upos == "PROPN" and marker == "of" and not know.is_person(host.lemma)
    is_needed = (
        host.upos in ("NUM", "DET", "SYM") or (host.lemma == "be" and not host.first("expl")) or in_name
    )
    if is_needed or not (marker in know["circumstance"] or (is_time and not marker)):
        return None
    if it.role != "obl" or sentence.around(it) != UP:
        return ""
    # "Closed on Sundays" is not closed, nor is "free for children" free.
    is_rule = not host.episodic and host.tense != "will" and not host.marker
    if host.upos == "ADJ" or host.tense in know["modal"]:
        limits = not (is_time and host.episodic)
    elif it in host.left:
        limits = not is_setting(sentence, it) or (is_rule and not it.date)
    else:
        is_located = host.upos == "VERB" and is_setting(sentence, it) and not it.plural
        is_state = host.first("cop", "aux:pass") and not is_located
        subject = host.subject
        is_law = host.lemma in know["of_kinds"] or (subject and sentence.quantifier(subject) == "generic")
        limits = bool(is_rule and (is_state or is_law or (is_time and it.plural) or marker == "without"))
    # To write a report for two hours is not to write one, and to rise by 0% is not to rise.
    if it.amount and marker == "for" and it.amount.unit == "duration":
        limits |= any(sentence.quantifier(thing) == "one" for thing in host.all("obj"))
    if limits or (it.amount and it.amount.high == 0):
        return "it may limit what is said"
    is_literal = host.progressive or is_time or marker in ("in", "on", "at", "by")
    follows = host.right[:1] == (it,) and not is_literal
    is_idiom = follows and know.is_idiom(f"{host.lemma} {marker}", host.lemma, "v")
    return f"“{host.lemma} {marker}” has a meaning of its own" if is_idiom else ""


def is_collective(sentence: Marked, noun: Phrase) -> bool:
    """Whether what is said of "A and B" may hold only of the two together."""
    clause = sentence.clause(noun)
    near = [clause, *clause.parts, *noun.left, *(word for it in clause.right for word in it.left)]
    counted = noun.role == "nsubj" and any(word.amount for it in clause.right for word in it.words())
    return counted or any(it.lemma in sentence.know["collective"] and it is not noun for it in near)


def _conjuncts(sentence: Marked, it: Phrase, first: Phrase) -> Iterator[Run]:
    joints, stretch = first.joints or {"and" if first.role == "amod" else ""}, sentence.stretch[it]
    is_noun = first.upos in ("NOUN", "PROPN", "PRON", "NUM", "DET") and not it.tense
    is_both = joints <= ({"and"} if is_noun else {"and", "but"})
    if not is_both and joints != {"or"}:
        return
    is_mixed = first.first("cop") and all(sentence.know.is_kind(word.lemma, "color") for word in (first, it))
    together = is_both and (is_mixed or (is_noun and is_collective(sentence, first)))
    why = "what holds for the two together need not hold for each" if together else ""
    # A conjunct that shares "every" or "no" with the first is another noun phrase, not more of the same one.
    own = sentence.own_words(first)
    start = own.start if is_noun and is_both else stretch.start
    direction = sentence.direction(it, range(start, stretch.stop))
    # "May stay or go" offers a choice.
    is_modal = any(word.upos == "AUX" for word in sentence.under(it, "suspends"))
    offers = is_modal and not is_both and direction == UP
    if offers or (it.subject and direction == DOWN and not sentence.over(first, sentence.stretch[first])):
        direction = NEITHER
    run = Run(stretch, it, "conjunct" if is_both else "alternative", direction, first, why)
    yield run
    if it is first.first("conj"):
        if it.subject or (is_noun and it.marker):
            start = sentence.stretch[first].start + (len(first.leading) if it.subject else 0)
        elif is_noun:
            shares = first in sentence.determiners and not it.first("det", "nummod", "nmod:poss")
            start = sentence.determiners[first].stretch.stop if shares else own.start
        elif it.upos == "VERB" and not it.first("cc") and not it.words()[0].gap[1].startswith(","):
            return
        else:
            start = sentence.place[((it.auxiliaries and first.auxiliaries) or [first])[0]]
        end = stretch.start + sum(part.role == "cc" for part in it.left[:1])
        yield run._replace(stretch=range(start, end), word=first, host=it)
