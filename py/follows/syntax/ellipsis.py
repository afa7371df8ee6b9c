"""What a clause leaves unsaid because an earlier one has said it: "so did Bill", "a blue one"."""

from copy import copy

from follows.syntax.word import Word, word_set

_PRO_VERBS = word_set("do have be go will would can could should must may might")


def fill_gaps(sentence: list[Word], earlier: list[Word]) -> list[Word]:
    """Complete the sentence from the words before it. Returns the verbs that had to be supplied."""
    supplied = []
    for word in sentence:
        if word.form in ("one", "ones") and word.phrase is word and word.role == "object":
            _fill_noun(word, earlier)
        elif word.tag == "verb" and word.lemma in _PRO_VERBS and _is_stranded(word, sentence):
            if model := _model(word, earlier):
                _copy_verb(model, word)
        elif word.gapped and (model := _model(word, earlier)):
            supplied.append(_supply_verb(model, word))
    return supplied


def _fill_noun(word: Word, earlier: list[Word]) -> None:
    verb = word.head
    for other in reversed(earlier[: word.index]):
        if verb and other.tag == "noun" and other.role == "object" and other.head and other.head is not verb:
            counted = any(it.amount for it in other.filling("modifier"))  # "three goals ... scored one"
            if other.head.lemma == verb.lemma and not counted:
                word.tag, word.lemma, word.token, word.amount = "noun", other.lemma, other.token, None
            return


def _is_stranded(verb: Word, sentence: list[Word]) -> bool:
    """Whether an auxiliary stands for a whole verb phrase."""
    place = verb.index - sentence[0].index
    if place and sentence[place - 1].form in ("so", "neither", "nor"):
        return verb.lemma != "go"
    rest = [word.form for word in sentence[place + 1 : place + 3]]
    if verb.lemma == "go":
        return verb.form == "going" and rest == ["to"]
    roles = {role for role, _ in verb.dependents} - {"subject", "when"}
    return not roles or (verb.lemma == "do" and "object" not in roles and "clause" not in roles)


def _model(word: Word, earlier: list[Word]) -> Word | None:
    """The latest main verb."""
    verbs = [it for it in earlier[: word.index] if it.tag == "verb" and word.sentence - it.sentence < 2]
    verbs = [it for it in verbs if it is not word.head and it.filling(it.subject_role) and it.lemma != "do"]
    if verbs and verbs[-1].role == "clause" and not verbs[-1].finite and verbs[-1].head:
        same = {it.form for it in word.filling("subject")} <= {"he", "she", "they", "i", "we", "it"}
        return verbs[-1] if same and word.tag == "verb" else verbs[-1].head
    return next((it for it in reversed(verbs) if it.head is None or it.role == "when"), None)


def _copy_verb(model: Word, verb: Word) -> None:
    if inverted := verb.filling("object"):  # "so did Bill"
        for _, it in verb.dependents:
            it.governors = tuple(tie for tie in it.governors if tie[1] is not verb)
        inverted[0].head = None
        verb.dependents = ()
        verb.govern("subject", inverted[0])
    if model.passive:
        verb.dependents = tuple(("object" if role == "subject" else role, it) for role, it in verb.dependents)
    if verb.form == "going" or verb.lemma not in ("do", "have", "be"):
        modal = verb.form.replace("going", "will")
        verb.auxiliaries += (Word(verb.text, modal, modal, verb.token, *verb.span),)
    verb.lemma, verb.token, verb.passive = model.lemma, model.token, model.passive
    _share_dependents(model, verb)


def _supply_verb(model: Word, remnant: Word) -> Word:
    """In "John went by car, and Bill by train", Bill went too."""
    verb = copy(model)
    verb.dependents = verb.governors = ()
    verb.head, verb.sentence = None, remnant.sentence
    if remnant.marker:
        verb.govern(remnant.marker.form, remnant)
    else:
        verb.govern(model.subject_role, remnant)
        for role, it in remnant.dependents:
            if it.marker and role != "owner":
                verb.govern(role, it)
    _share_dependents(model, verb)
    return verb


def _share_dependents(model: Word, verb: Word) -> None:
    given = {role for role, _ in verb.dependents}
    for role, it in model.dependents:
        if role not in given and role != "when" and it is not verb:
            verb.govern(role, it)
