"""A word is brought in by another preposition, conjunction or particle: from Monday, on Monday."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding, is_about_one_thing
from follows.methods.features.words import Word
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase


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


def _agree(ours: Phrase, theirs: Phrase | None, know: Knowledge) -> bool:
    both = {ours.lemma, theirs.lemma if theirs else ""}
    return len(both) == 1 or (both not in know.contraries and any(both <= group for group in know.alike))


def links(pair: Comparison) -> Iterator[Finding]:
    for word, match in pair.matches.items():
        ours, theirs, know = _link(word), _link(match.word), word.sentence.know
        if (
            theirs
            and not ours
            and theirs.lemma in know["telling"]
            and word.is_predicate
            and word.phrase.pos == "n"
        ):
            yield finding("other_link", "only the text has {t[0]} with {t[1]}", [theirs, match.word], [word])
        if not ours or any(_agree(ours, _link(other), know) for other in pair.answers(word)):
            continue
        if theirs:
            opposed = {ours.lemma, theirs.lemma} in know.contraries
            name, excludes = "opposite" if opposed else "other_link", opposed and is_about_one_thing(word)
            wording = "the text has {t[0]} with {t[1]}, the hypothesis {h[0]}"
            yield finding(name, wording, [theirs, match.word], [ours, word], excludes)
        elif ours.lemma in know["telling"] or (ours.role == "compound" and match.support == 1):
            yield finding(
                "other_link", "only the hypothesis has {h[0]} with {h[1]}", [match.word], [ours, word]
            )
