"""What a sentence denies, what it only supposes, and where narrower terms follow rather than wider ones."""

from follows.syntax import closed_classes as closed
from follows.syntax.verb_classes import ATTITUDES, CONDITIONS, HEDGING_ADVERBS, MODALS
from follows.syntax.word import Hedge, Word, word_set

NEGATIVE_DETERMINERS = word_set("no neither none")
_EXCLUDING = word_set("without instead_of rather_than except except_for other_than")
_UNIVERSAL = word_set("all every each any")
_DEFINITE = word_set("the this that these those")
_BACKGROUND = frozenset({"relative", "same", "when"})
_SUPPOSING = word_set("should were had provided providing suppose imagine")
_LACKING = word_set("lack")


def mark_scope(words: list[Word], question: bool) -> None:
    """Fill in the negator, hedges and direction of each word of a sentence."""
    for word in words:
        _find_denial(word)
    for word in words:
        if word.tag == "verb" and word.denial is None:
            # "Nobody came" and "has no pool" deny the verb.
            for role, argument in word.dependents:
                if role in ("subject", "object") and argument.denial and argument.head is word:
                    if argument.denial.form != "not":
                        word.denial = argument.denial
        if word.denial and word.tag == "verb" and _is_only_late(word):
            for _, it in (("", word), *word.dependents):
                it.denial = None
    roots = [word for word in words if word.head is None and (word.dependents or word.tag == "verb")]
    outer: tuple[Hedge, ...] = (Hedge("question", _question_mark(words[-1])),) if question else ()
    first = next((word for word in words if word.tag != "filler"), words[0])
    command = first.tag == "verb" and not first.ending and first.lemma == first.form and not question
    if first.form in _SUPPOSING and not question:
        outer += (Hedge("condition", first),)  # "Should it rain, ..."
    # A source named at the end, as in "..., he said", still covers the sentence.
    last = roots[-1] if len(roots) > 1 else None
    if last and ATTITUDES.get(last.lemma) in ("report", "belief") and not last.filling("clause"):
        if not last.filling("object"):
            outer += (Hedge(ATTITUDES[last.lemma], last),)
    pending: list[tuple[Word, Word | None, tuple[Hedge, ...], Word | None]]
    pending = [(root, None, () if root is last and not question else outer, None) for root in roots]
    while pending:
        word, negator, hedges, downward = pending.pop()
        if word.tag == "verb" or word.either:
            hedges += _own_hedges(word)
        if command and word is first and not word.filling("subject"):
            hedges += (Hedge("command", word),)
        if word.denial and word.denial is not negator:
            negator = None if negator and word.tag == "verb" else word.denial
        restricts = word.determiner if word.determiner and word.determiner.form in _UNIVERSAL else None
        if word.form in closed.UNIVERSAL_PRONOUNS:
            restricts = word
        elif word.determiner and word.determiner.form in ("few", "most"):
            restricts = word.determiner
        for _, argument in word.dependents if word.tag == "verb" else ():
            if argument.role == "subject" and argument.head is word:
                restricts = restricts or _upper_limit(argument)
        if word.marker and word.marker.form == "than" and word.either:
            word.either = None  # Faster than this or that is faster than both.
        if restricts and restricts.contradicted:
            restricts = None
        if word.marker and word.marker.form in CONDITIONS:
            restricts = word.marker
        if negator or hedges or downward or restricts:
            word.negator, word.hedges = negator, hedges
            word.downward = downward = negator or restricts or downward
        for role, child in word.dependents:
            if child.head is word and child.role == role:
                pending.append((child, *_inherited(word, role, child, negator, hedges, downward)))


def _upper_limit(subject: Word) -> Word | None:
    """ "Few" and "at most ten" turn the whole of their clause downward."""
    if subject.determiner and subject.determiner.form == "few":
        return subject.determiner
    return next((it for it in subject.filling("modifier") if it.amount and it.amount.bound == "under"), None)


def _is_only_late(verb: Word) -> bool:
    """Whoever did not leave until midnight did leave."""
    return any(it.marker and it.marker.form in ("until", "till") for _, it in verb.dependents)


def _question_mark(last: Word) -> Word:
    return Word("?", "?", last.token, last.end, last.end + 1, "")


def _find_denial(word: Word) -> None:
    if word.determiner and word.determiner.form in NEGATIVE_DETERMINERS:
        word.denial = word.determiner
    elif word.form in closed.NEGATIVE_PRONOUNS and word.tag == "pronoun":
        word.denial = word
    elif word.marker and word.marker.form in _EXCLUDING:
        word.denial = word.marker
    elif word.role == "object" and word.head and word.head.lemma in _LACKING:
        word.denial = word.head


def _own_hedges(word: Word) -> tuple[Hedge, ...]:
    hedges = [Hedge(MODALS[it.form], it) for it in (*word.auxiliaries, word) if it.form in MODALS]
    if word.denial:
        # "cannot swim" and "could not come" leave nothing open.
        hedges = [hedge for hedge in hedges if hedge.trigger.form not in ("can", "could", "would")]
    if word.either and not (word.denial or (word.head and word.head.denial)):
        hedges.append(Hedge("either", word.either))
    if word.marker and (word.marker.form in CONDITIONS or word.marker.form == "whether"):
        hedges.append(Hedge("question" if word.role == "clause" else "supposition", word.marker))
    for role, child in word.dependents:
        if child.form in HEDGING_ADVERBS and child.tag == "adverb":
            hedges.append(Hedge(HEDGING_ADVERBS[child.form], child))
        elif role == "when" and child.marker and child.marker.form in CONDITIONS:
            if child.marker.form not in ("even if", "as if", "as though", "in case"):
                hedges.append(Hedge("condition", child.marker))
        elif role == "according to" and child.marker:
            hedges.append(Hedge("report", child.marker))
    return tuple(hedges)


Scope = tuple[Word | None, tuple[Hedge, ...], Word | None]


def _inherited(
    word: Word, role: str, child: Word, negator: Word | None, hedges: tuple[Hedge, ...], downward: Word | None
) -> Scope:
    if role == "clause":
        return _complement(word, child, negator, hedges)
    if not (negator or hedges or downward):
        return None, (), None
    if role in _BACKGROUND:
        # "No man is there riding a horse" denies the riding; "Ann, who rides, did not come" does not.
        indefinite = role == "relative" and not _is_definite(word)
        if indefinite and word.head and word.head.lemma == "be" and word.head.filling("subject")[:1]:
            if word.head.filling("subject")[0].tag == "there":
                return negator, hedges, downward
        kept = tuple(hedge for hedge in hedges if hedge.kind in ("report", "belief"))
        general = downward is not None and downward is word.determiner
        return None, kept, downward if indefinite or general else None
    if word.tag == "verb":
        is_subject = role == word.subject_role and child.start < word.start
        if is_subject and not child.denial:
            return None, hedges, downward if downward is not negator else None
    return negator, hedges, downward


def _is_definite(word: Word) -> bool:
    determiner = word.determiner
    if determiner:
        return determiner.form in _DEFINITE or determiner.tag == "possessive"
    return word.tag == "name"


def _complement(word: Word, clause: Word, negator: Word | None, hedges: tuple[Hedge, ...]) -> Scope:
    attitude = ATTITUDES.get(f"{word.lemma} {word.particle.form}" if word.particle else word.lemma, "")
    infinitive = clause.marker is not None and clause.marker.tag == "to"
    if infinitive and word.lemma in ("forget", "remember", "learn"):
        attitude = "preventive" if word.lemma == "forget" else "implicative"
    elif infinitive and word.form == "used" and not word.passive:
        attitude = "past"
    elif negator and word.lemma == "doubt":
        attitude = "factive"
    elif infinitive and word.form == "had" and not negator:
        attitude = "implicative"
    elif infinitive and word.lemma in ("have", "be"):
        attitude = "duty" if word.lemma == "have" else "future"
    elif infinitive and word.form == "going":
        attitude = "future"
    elif infinitive and word.lemma in ("tell", "ask", "warn"):
        attitude = "intention"
    elif infinitive and any(it.form == "too" for it in word.filling("modifier")):
        attitude = "preventive"
    elif infinitive and word.tag == "noun" and not attitude:
        attitude = (
            "implicative"
            if any(it.amount or it.form in ("last", "only") for it in word.filling("modifier"))
            else ""
        )
    elif infinitive and word.lemma == "stop":
        attitude = "implicative"
    elif clause.marker and clause.marker.form == "from" and word.lemma in ("keep", "ban", "bar", "save"):
        attitude = "preventive"
    if attitude == "factive":
        return None, (), None
    if attitude == "preventive":
        if negator and word.lemma not in ("fail", "forget", "neglect", "stop", "cease"):
            return None, (*hedges, Hedge("possibility", word)), None
        return (None, hedges, None) if negator else (word, hedges, word)
    if attitude == "implicative" or (not attitude and not infinitive):
        if negator and clause.finite and word.lemma != "true":
            return None, (*hedges, Hedge("belief", negator)), None
        return negator, hedges, negator
    if negator and attitude == "report":
        attitude = "belief"
    hedges += (Hedge(attitude or "purpose", word),)
    return (negator, hedges, negator) if attitude in ("future", "possibility") else (None, hedges, None)
