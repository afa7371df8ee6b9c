"""The runs of words that a sentence can do without, and what leaving each out does to its meaning."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from follows.methods.logic.circumstances import circumstance_obstacle
from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import DOWN, NEITHER, UP, Marked, is_non_intersective

_OFTEN_TAGGED, _REACH = 3, 10
_COUNTING = ("more", "less", "fewer", "few", "many", "most")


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


def optional_runs(sentence: Marked, it: Phrase, fixed: dict[Phrase, str]) -> Iterator[Run]:
    """The phrase itself, if it can be left out; for a second conjunct, also the first."""
    host, stretch, found = sentence.head[it], sentence.stretch[it], []
    at, lemmas = sentence.place[it], sentence.lemmas
    if at and it.form in ("colored", "coloured") and sentence.know.is_kind(lemmas[at - 1], "color"):
        yield Run(range(at, at + 1), it, "filler", UP, host)
    if it.role == "conj":
        found = list(_conjuncts(sentence, it, host))
    elif not it.parts and _is_filler(sentence, it, host):
        yield Run(stretch, it, "filler", UP, host)
    elif (why := obstacle(sentence, it, host)) is not None:
        floats = it.form == "all" and it.role == "advmod"
        direction = sentence.direction(sentence.root if floats else it, stretch)
        found = [Run(stretch, it, "modifier", direction, host, why)]
    for run in (it for it in found if _is_closed(sentence, it.stretch)):
        inside = {idiom for word, idiom in fixed.items() if sentence.place[word] in run.stretch}
        cut = inside & {idiom for word, idiom in fixed.items() if sentence.place[word] not in run.stretch}
        yield run._replace(obstacle=f"“{min(cut)}” has a meaning of its own") if cut else run


def only_narrows(sentence: Marked, run: Run) -> bool:
    """Whether adding it says nothing new, as an aside, a reason or a number would."""
    if run.kind in ("filler", "alternative"):
        return True
    it, start = run.word, run.stretch.start
    is_aside = it.role in ("acl", "advcl", "appos") and "," in sentence.words[start].gap[1]
    # How far a word such as "not" reaches in a long sentence is too often parsed wrongly.
    turning = (op.trigger for op in sentence.over(it, run.stretch) if op.sign == DOWN)
    is_far = any(abs(start - sentence.place[trigger]) > _REACH for trigger in turning)
    is_reason = it.role == "advcl" and it.marker in sentence.know["beside"] - {"if"}
    return not (is_aside or is_far or is_reason or it.role == "nummod")


def _is_closed(sentence: Marked, stretch: range) -> bool:
    """A word such as "not" or "if" that bears on words outside a run must stay."""
    bearing = (op for op in sentence.operators if op.effect in ("negates", "suspends") and op.stretch)
    inner = (op for op in bearing if sentence.place[op.trigger] in stretch and op.trigger.lemma != "or")
    return all(op.stretch[0] in stretch and op.stretch[-1] in stretch for op in inner)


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
        if is_non_intersective(it, host, know) or any(know.is_hedge(one.lemma) for one in it.all("advmod")):
            return f"what is called {quoted(*it.words(), host)} need not be {quoted(host)}"
        if host.upos == "PROPN":
            is_title = know.is_person(it.lemma) and not know.lexicon.is_proper(it.lemma)
            describes = it.upos != "PROPN" and it.text.islower()
            narrows = describes or (is_title and not know.is_concrete(host.lemma))
        else:
            counts = host in sentence.determiners and sentence.place[it] in sentence.determiners[host].stretch
            measures = it.form in _COUNTING or (it.amount and it.amount.unit != "duration")
            narrows = not (counts or measures) and (role == "compound" or _describes(sentence, it, host))
    elif role == "advmod":
        is_needed = host.lemma == "be" or it.tag == "WRB" or host.amount or it.first("advcl", "ccomp")
        narrows = (it.lemma in know["plain_adverb"] or is_manner(sentence, it)) and not is_needed
    elif role in ("obl", "nmod") and it.relation not in ("nmod:poss", "nmod:desc"):
        return circumstance_obstacle(sentence, it, host)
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
        narrows |= bool(it.amount) and sentence.is_of_the_change(it)
    else:
        narrows = role in ("acl", "appos") or it.relation == "nmod:desc"
    return "" if narrows else None


def _describes(sentence: Marked, it: Phrase, noun: Phrase) -> bool:
    """Whether an adjective is known to leave its noun as it is. Many participles do not: a foiled attack."""
    know, lexicon = sentence.know, sentence.know.lexicon
    counts = lexicon.tag_counts(it.form)
    if not counts:
        return not it.text.isalpha() or not it.text.islower() or sentence.is_scene(noun)
    is_adjective = counts.get("a", 0) >= _OFTEN_TAGGED or ("a" in counts and it.form.endswith("ing"))
    if is_adjective or "v" not in counts or not it.form.endswith(("ed", "ing")):
        return True
    is_physical = lexicon.category(lexicon.senses(it.form, "v")[0]) in know["physical"] | know["felt"]
    is_role = know.is_person(noun.lemma) and not sentence.is_scene(noun)
    return is_physical if is_role else know.is_concrete(noun.lemma) or sentence.is_scene(noun)


def is_manner(sentence: Marked, it: Phrase) -> bool:
    """Not an adverb that says in what respect: who is financially independent need not be independent."""
    know, host = sentence.know, sentence.head[it]
    if not it.form.endswith("ly") or it.lemma in know["habitual"] or know.is_hedge(it.lemma):
        return False
    return not (it.form.endswith("ally") and host.upos == "ADJ")


def is_collective(sentence: Marked, noun: Phrase) -> bool:
    """Whether what is said of "A and B" may hold only of the two together."""
    clause = sentence.clause(noun)
    near = [clause, *clause.parts, *noun.left, *(word for it in clause.right for word in it.left)]
    is_subject = noun.role in ("nsubj", "root")
    counted = is_subject and any(word.amount for it in clause.right for word in it.words())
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
