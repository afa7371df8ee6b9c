"""Whether a phrase with a preposition only adds a circumstance, or limits what is said."""

from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import UP, Marked


def is_setting(sentence: Marked, it: Phrase) -> bool:
    """Whether the phrase says when or where, and not on what terms, as "for all I know" does."""
    know = sentence.know
    is_thing = it.upos == "PROPN" or know.is_place(it.lemma) or know.is_concrete(it.lemma)
    is_place = is_thing and it.marker not in ("for", "without")
    return is_place or sentence.is_time(it) or it.marker in know["occurring"]


def circumstance_obstacle(sentence: Marked, it: Phrase, host: Phrase) -> str | None:
    """As `modifiers.obstacle`."""
    know, marker, is_time = sentence.know, it.marker, sentence.is_time(it)
    if it.role == "nmod" and host.amount and sentence.is_of_the_change(it):
        return ""
    in_name = host.upos == it.upos == "PROPN" and marker == "of" and not know.is_person(host.lemma)
    is_needed = host.upos in ("NUM", "DET", "SYM") or (host.lemma == "be" and not host.first("expl"))
    if is_needed or in_name or not (marker in know["circumstance"] or (is_time and not marker)):
        return None
    if it.role != "obl" or sentence.around(it) != UP:
        return ""
    # To write a report for two hours is not to write one, and to rise by 0% is not to rise.
    lasts = it.amount and marker == "for" and it.amount.unit == "duration"
    is_unfinished = lasts and any(sentence.quantifier(thing) == "one" for thing in host.all("obj"))
    if is_unfinished or (it.amount and it.amount.high == 0) or _limits(sentence, it, host):
        return "it may limit what is said"
    is_literal = host.progressive or is_time or marker in ("in", "on", "at", "by")
    follows = host.right[:1] == (it,) and not is_literal
    is_idiom = follows and know.is_idiom(f"{host.lemma} {marker}", host.lemma, "v")
    return f"“{host.lemma} {marker}” has a meaning of its own" if is_idiom else ""


def _limits(sentence: Marked, it: Phrase, host: Phrase) -> bool:
    """What is closed on Sundays is not closed, nor is what is free for children free."""
    know, marker, subject, is_time = sentence.know, it.marker, host.subject, sentence.is_time(it)
    is_rule = not host.episodic and host.tense != "will" and not host.marker
    if host.upos == "ADJ" or host.tense in know["modal"]:
        return not (is_time and host.episodic)
    if it in host.left:
        return not is_setting(sentence, it) or (is_rule and not it.date)
    if not host.progressive and host.lemma in know["changing"] and marker in ("in", "among", "for"):
        return not is_time
    # "Took her for a fool" and "put it on hold" need the phrase to say what was done.
    is_figurative = marker not in ("in", "on") or not is_setting(sentence, it)
    if not host.progressive and f"{host.lemma} {marker}" in know["incomplete"] and is_figurative:
        return True
    is_located = host.upos == "VERB" and is_setting(sentence, it) and not it.plural
    is_state = host.first("cop", "aux:pass") and not is_located
    is_law = host.lemma in know["of_kinds"] or (subject and sentence.quantifier(subject) == "generic")
    # "Works in mice" and "opens on Sundays" say on what terms.
    is_thing = subject and subject.upos == "NOUN" and know.category(subject.lemma) not in know["animate"]
    is_term = it.plural and (is_time or (is_thing and not it.first("det")))
    return is_rule and bool(is_state or is_law or is_term or marker == "without")
