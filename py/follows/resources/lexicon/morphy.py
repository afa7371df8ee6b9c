"""WordNet's way from a word as written to the lemmas that it may be a form of."""

NOUN, VERB, ADJECTIVE, ADVERB = range(4)
ANY = NOUN, VERB, ADJECTIVE, ADVERB

# An ending, what replaces it, and the parts of speech that it holds for.
_DETACHMENTS: dict[str, tuple[tuple[str, str, tuple[int, ...]], ...]] = {
    "s": (
        *(("s", "", (NOUN, VERB)), ("ies", "y", (NOUN, VERB)), ("es", "", (VERB,)), ("ves", "f", (NOUN,))),
        *((f"{stem}es", stem, (NOUN,)) for stem in ("s", "x", "z", "ch", "sh")),
    ),
    "n": (("men", "man", (NOUN,)),),
    "d": (("ed", "e", (VERB,)), ("ed", "", (VERB,))),
    "g": (("ing", "e", (VERB,)), ("ing", "", (VERB,))),
    "r": (("er", "", (ADJECTIVE,)), ("er", "e", (ADJECTIVE,))),
    "t": (("est", "", (ADJECTIVE,)), ("est", "e", (ADJECTIVE,))),
}

Candidate = tuple[str, tuple[int, ...]]
"""A possible lemma and the parts of speech in which it is possible."""


def candidates(form: str, exceptions: dict[str, str]) -> list[Candidate]:
    found: list[Candidate] = [(form, ANY)]
    # "Pass" is not the plural of "pas".
    for ending, replacement, parts in () if form.endswith("ss") else _DETACHMENTS.get(form[-1:], ()):
        if form.endswith(ending):
            found.append((form[: -len(ending)] + replacement, parts))
    if form in exceptions:
        # In a part of speech that lists a form as irregular, the rules do not apply to it.
        listed = [(int(item[0]), item[1:]) for item in exceptions[form].split(",")]
        irregular = {part for part, _ in listed}
        found[1:] = [(stem, tuple(p for p in parts if p not in irregular)) for stem, parts in found[1:]]
        found += [(stem, (part,)) for part, stem in listed]
    if " " in form:
        first, rest = form.split(" ", 1)
        found += [(f"{stem} {rest}", (VERB,)) for stem, p in candidates(first, exceptions)[1:] if VERB in p]
        start, last = form.rsplit(" ", 1)
        found += [(f"{start} {stem}", (NOUN,)) for stem, p in candidates(last, exceptions)[1:] if NOUN in p]
        found += [(stem.replace(" ", "-"), parts) for stem, parts in found]
    return found
