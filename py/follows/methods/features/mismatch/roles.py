"""Both sides have the words, but not in the same parts."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding, is_about_one_thing
from follows.methods.features.relating import OPPOSITES, SUPPORTED
from follows.methods.features.words import Tie, Word
from follows.methods.logic.phrase import Phrase

_FAR = 4
_LOOSE_ROLES = ("same", "and", "part", "share", "other")
_CORE_ROLES = ("subject", "object", "is")
_SWAPPED = "{h[0]} and {h[1]} have changed places"
_GOES_WITH = "as the text was parsed, {t[0]} goes with {t[1]}"
_NO_TIE = "the hypothesis ties {h[0]} to {h[1]} in a way that was not found in the text"
_ALIKE = [
    set(group.split())
    for group in (
        "in on at of into onto upon inside within during through throughout across along around among with for over down up",
        "near by beside next alongside at", "under beneath underneath below", "to toward towards into onto for at",
        "from out off of", "above over atop", "about on regarding", "because since as due", "although though while",
    )
]  # fmt: skip
_TELLING = frozenset("because before after until since if unless against despite without".split())
"""These say something of their own, so the text must have them too."""


def _answers(pair: Comparison, word: Word) -> list[Word]:
    """Any mention will do for a word with nothing attached. Another must be the one that was matched."""
    if word.kind in ("name", "pronoun") or not any(tie.dependent in pair.matches for tie in word.ties):
        return [pair.matches[word].word, *(it.word for it in pair.related[word] if it.support >= SUPPORTED)]
    return [pair.matches[word].word]


def tie_distances(pair: Comparison) -> dict[Tie, float]:
    """For each tie of the hypothesis whose words are both supported, how far apart the text has them."""
    distances = {}
    for word, match in pair.matches.items():
        around = match.word.reach(_FAR) if word.ties else {}
        for tie in word.ties:
            if tie.dependent in pair.matches:
                distances[tie] = min(around.get(it, _FAR) for it in _answers(pair, tie.dependent))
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
    alike = {it for one in _answers(pair, word) for it in one.reach(limit)}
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
        if tie.role == "quality":
            owners = [it for it in dependent.neighbours if dependent in it.fillers("quality")]
            if owners and distance > 0.7 and not _stands_before(dependent, head):
                yield finding("displaced", _GOES_WITH, [dependent, owners[0]], [tie.dependent, tie.head])
        elif tie.role not in _LOOSE_ROLES and (found := _miscast(pair, tie, distance)):
            yield found
        elif distance == _FAR:
            yield finding("detached", _NO_TIE, [dependent, head], [tie.dependent, tie.head])


def _miscast(pair: Comparison, tie: Tie, distance: float) -> Finding | None:
    head, dependent = pair.matches[tie.head].word, pair.matches[tie.dependent].word
    alike, roles, ours = _names_for(pair, tie.dependent), _roles(head), [tie.dependent, tie.head]
    played = {role for role, it in roles if it in alike}
    if tie.role in played or (tie.role == "is" and distance <= 0.5):
        return None
    if head in dependent.fillers(tie.role):
        return finding("swapped", _SWAPPED, [dependent, head], ours)
    fillers = [it for role, it in roles if role == tie.role]
    for other in fillers:
        rival = pair.claims.get(other)
        if rival and rival is not tie.dependent and any(rival in tie.head.fillers(role) for role in played):
            return finding("swapped", _SWAPPED, [dependent, other], [tie.dependent, rival])
    others = [it for it in (head.reach(0) if tie.role == "is" else fillers) if it is not head]
    core = tie.role in _CORE_ROLES
    if others and pair.matches[tie.head].support == 1:
        kinds = {it.kind for it in others[0].reach(0)}
        if dependent.kind == "name" and "name" in kinds and not played and distance > 2:
            return finding("other_name", _GOES_WITH, [head, others[0]], ours)
        if core or (not played and dependent.kind in kinds):
            return finding("displaced", _GOES_WITH, [head, others[0]], ours)
    # Whoever drinks at a bar is at the bar.
    direct = core and not tie.head.phrase.first("case") and tie.head.phrase.upos != "ADV"
    if distance > (1 if direct else 3) or (direct and played & {"subject", "object"} and head.kind == "verb"):
        return finding("detached", _NO_TIE, [dependent, head], ours)
    return None


def _link(word: Word) -> Phrase | None:
    """Its preposition, conjunction or particle."""
    phrase = word.phrase
    if word.kind == "verb" and (particle := phrase.first("compound:prt")):
        return particle
    if phrase.role == "conj" and not phrase.marker and word.kind != "verb":
        phrase = word.sentence.head[phrase]
    link = next((it for it in phrase.left if it.role in ("case", "mark")), None)
    silent = link and (link.lemma == "that" or link.upos == "PART" or phrase.relation == "obl:agent")
    return None if silent else link


def links(pair: Comparison) -> Iterator[Finding]:
    """A word is brought in by another preposition or conjunction: from Monday, on Monday."""
    for word in pair.matches:
        if not (ours := _link(word)):
            continue
        others = _answers(pair, word)
        both = [{ours.lemma, it.lemma} if (it := _link(other)) else {ours.lemma, ""} for other in others]
        if any(
            len(two) == 1 or (two not in OPPOSITES and any(two <= group for group in _ALIKE)) for two in both
        ):
            continue
        if theirs := _link(others[0]):
            opposed = both[0] in OPPOSITES
            wording = "the text has {t[0]} with {t[1]}, the hypothesis {h[0]}"
            excludes = opposed and is_about_one_thing(word)
            yield finding(
                "opposite" if opposed else "other_link", wording, [theirs, others[0]], [ours, word], excludes
            )
        elif ours.lemma in _TELLING or ours.role == "compound" and pair.matches[word].support == 1:
            yield finding(
                "other_link", "only the hypothesis has {h[0]} with {h[1]}", others[:1], [ours, word]
            )
