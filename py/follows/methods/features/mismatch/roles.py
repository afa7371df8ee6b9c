"""Both sides have the words, but not in the same parts."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Tie, Word

_FAR = 4
_LOOSE_ROLES = ("same", "and", "part", "share", "other")
CORE_ROLES = ("subject", "object", "is")
_GOES_WITH = "as the text was parsed, {t[0]} goes with {t[1]}"
_NO_TIE = "the hypothesis ties {h[0]} to {h[1]} in a way that was not found in the text"


def tie_distances(pair: Comparison) -> dict[Tie, float]:
    """For each tie of the hypothesis whose words are both supported, how far apart the text has them."""
    distances = {}
    for word, match in pair.matches.items():
        around = match.word.reach(_FAR) if word.ties else {}
        for tie in word.ties:
            if tie.dependent in pair.matches:
                distances[tie] = min(around.get(it, _FAR) for it in pair.answers(tie.dependent))
    return distances


def _roles(head: Word) -> list[tuple[str, Word]]:
    """What is tied to a word or to another name for it. An adjective is tied to its noun as to a subject."""
    same = [head, *(it for it in head.reach(0.1) if it is not head)]
    found = [(tie.role, tie.dependent) for it in same for tie in it.ties]
    return found + [("subject", it) for it in head.neighbours if head in it.fillers("quality")]


def _stands_before(one: Word, other: Word) -> bool:
    """As in "Saudi Aviation Club", whichever way that was parsed."""
    sentence = one.sentence
    if sentence is not other.sentence:
        return False
    run = sentence.words[sentence.place[one.phrase] : sentence.place[other.phrase]]
    return bool(run) and all(it.upos in ("ADJ", "NOUN", "PROPN", "NUM") for it in run)


def _names_for(pair: Comparison, word: Word) -> set[Word]:
    """The words of the text that stand for the same thing as a word of the hypothesis."""
    match = pair.matches[word].word
    # "140 of the 420 buses" are buses, but not 420 of them.
    counts = [pair.claims.get(it) for it in match.fillers("quality") if it.kind == "number"]
    limit = 0 if any(it in word.fillers("quality") for it in counts) else 0.1
    alike = {it for one in pair.answers(word) for it in one.reach(limit)}
    return alike | {
        it
        for it in match.reach(0.5)
        if it.kind == word.kind == "name" and _stands_before(*sorted((it, match), key=lambda it: it.span))
    }


def _is_copied(tie: Tie, head: Word) -> bool:
    """Whether the text has the same run of words, and the word before it. Then only the parses can differ."""
    ours, theirs = tie.head.sentence, head.sentence
    start, end = sorted([ours.place[tie.head.phrase], ours.place[tie.dependent.phrase]])
    start = min(start, ours.stretch[tie.dependent.phrase].start) - 1
    shift = theirs.place[head.phrase] - ours.place[tie.head.phrase]
    if start + shift < -1 or (start < 0 and shift):
        return False
    start = max(start, 0)
    forms = [it.form for it in ours.words[start : end + 1]]
    return forms == [it.form for it in theirs.words[start + shift : end + shift + 1]]


def attachment(pair: Comparison) -> Iterator[Finding]:
    lemmas = [word.lemma for word in pair.hypothesis]
    for tie, distance in tie_distances(pair).items():
        head, dependent = pair.matches[tie.head].word, pair.matches[tie.dependent].word
        # Where the hypothesis repeats a word, it is not known which of the text's it means.
        if head is dependent or lemmas.count(tie.head.lemma) > 1 or _is_copied(tie, head):
            continue
        if tie.role == "quality" or (tie.role == "part" and tie.head.kind == "noun"):
            owners = [it for it in dependent.neighbours if dependent in it.fillers(tie.role)]
            if owners and distance > 0.7 and not _stands_before(dependent, head):
                yield finding("displaced", _GOES_WITH, [dependent, owners[0]], [tie.dependent, tie.head])
        elif tie.role not in _LOOSE_ROLES and (found := _miscast(pair, tie, distance)):
            yield found
        elif distance == _FAR:
            yield finding("detached", _NO_TIE, [dependent, head], [tie.dependent, tie.head])


def _swap(pair: Comparison, *words: Word) -> Finding:
    ours = sorted(words, key=lambda word: word.span)
    return finding(
        "swapped", "{h[0]} and {h[1]} have changed places", [pair.matches[it].word for it in ours], ours
    )


def _serves_another_verb(words: set[Word], verb: Word, rival: Word) -> bool:
    """The plainest case of a wrong part: each of two verbs has its own subject, object or place."""
    heads = [word.sentence.head.get(word.phrase) for word in words if word.phrase.role != "conj"]
    is_stated = rival.phrase in verb.phrase.parts or verb.phrase in rival.phrase.all("acl:relcl")
    is_apart = rival.kind != "pronoun" and not any(word.phrase in rival.phrase.words() for word in words)
    return is_stated and is_apart and any(it and it.upos == "VERB" and it is not verb.phrase for it in heads)


def _miscast(pair: Comparison, tie: Tie, distance: float) -> Finding | None:
    head, dependent = pair.matches[tie.head].word, pair.matches[tie.dependent].word
    alike, roles, ours = _names_for(pair, tie.dependent), _roles(head), [tie.dependent, tie.head]
    played = {role for role, it in roles if it in alike}
    if tie.role in played or (tie.role == "is" and distance <= 0.5):
        return None
    if head in dependent.fillers(tie.role):
        return _swap(pair, *ours)
    fillers = [it for role, it in roles if role == tie.role]
    for other in fillers:
        rival = pair.claims.get(other)
        if rival and rival is not tie.dependent and any(rival in tie.head.fillers(role) for role in played):
            return _swap(pair, tie.dependent, rival)
    others = [it for it in (head.reach(0) if tie.role == "is" else fillers) if it is not head]
    others = [it for it in others if tie.role != "is" or not it.kind == head.kind == "name"]
    core = tie.role in CORE_ROLES
    if others and pair.matches[tie.head].support == 1:
        kinds = {it.kind for it in others[0].reach(0)}
        if core or (not played and dependent.kind in kinds):
            is_taken = not played and head.kind == "verb" and _serves_another_verb(alike, head, others[0])
            return finding("misattributed" if is_taken else "displaced", _GOES_WITH, [head, others[0]], ours)
    # Whoever drinks at a bar is at the bar.
    direct = core and not tie.head.phrase.first("case") and tie.head.phrase.upos != "ADV"
    if distance > (0.5 if direct and tie.role == "is" else 1 if direct else 3) or (
        direct and played & {"subject", "object"} and head.kind == "verb"
    ):
        return finding("detached", _NO_TIE, [dependent, head], ours)
    return None
