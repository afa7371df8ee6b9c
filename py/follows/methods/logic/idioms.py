"""Phrases that mean something other than their parts: "hot dog", "kick the bucket"."""

from collections.abc import Iterator

from follows.methods.logic.phrase import Phrase
from follows.methods.logic.quantifiers import Quantified

_LONGEST = 5


def idioms(sentence: Quantified) -> dict[Phrase, str]:
    """For each word that is in one, the idiom."""
    places = range(len(sentence.words))
    found = (one for at in places for way in (_listed, _in_wordnet) for one in way(sentence, at))
    return {word: idiom for words, idiom in found for word in words}


def _listed(sentence: Quantified, at: int) -> Iterator[tuple[list[Phrase], str]]:
    for listed in sentence.know.idioms.get(sentence.lemmas[at], ()):
        start = at - (listed[0] == "*")
        run = sentence.words[start : start + len(listed)]
        if sum(one in ("*", it.lemma, it.form) for one, it in zip(listed, run, strict=False)) == len(listed):
            yield run, " ".join(it.form for it in run)


def _in_wordnet(sentence: Quantified, at: int) -> Iterator[tuple[list[Phrase], str]]:
    it = sentence.words[at]
    stretches = [range(at, sentence.stretch[part].stop) for part in it.right[:2] if it.pos in ("n", "v")]
    if it.pos == "n" and it.left and it.left[-1].role in ("amod", "compound"):
        stretches.append(range(at - 1, at + 1))
    for run in (sentence.cut(stretch) for stretch in stretches if len(stretch) <= _LONGEST):
        words = (it.lemma if one is it else "one's" if one.tag == "PRP$" else one.form for one in run)
        know, phrase = sentence.know, " ".join(words)
        # In a caption, cold water is water.
        if know.is_idiom(phrase, it.lemma, it.pos) and not (
            sentence.is_scene(it) and know.is_abstract(phrase)
        ):
            yield run, phrase
