"""What is said of a whole kind holds of its members: all men are mortal, and Socrates is a man."""

from follows.syntax.word import Word, word_set

_UNIVERSAL = word_set("all every each any")


def _is_general(word: Word) -> bool:
    """Whether a noun phrase speaks of all of its kind. A bare plural subject usually does."""
    if word.determiner:
        return word.determiner.form in _UNIVERSAL and not word.determiner.contradicted
    verb = word.head
    return word.ending == "s" and word.role == "subject" and verb is not None and verb.ending != "ed"


def _properties(word: Word) -> set[str]:
    """The lemmas of all that describes a noun, or that the clause says of it."""
    found: set[str] = set()
    pending = [it for role, it in word.dependents if it.head is word and role != "and"]
    while pending:
        it = pending.pop()
        found.add(it.lemma)
        pending += [below for _, below in it.dependents if below.head is it]
    return found - {"be"}


def kinds_of(members: set[Word], passage: list[Word]) -> set[Word]:
    """The general noun phrases of the passage that take in the thing of which these are the mentions."""
    general = [word for word in passage if word.tag == "noun" and word.phrase is word and _is_general(word)]
    known = set(members)
    while general:
        facts = {it.lemma for it in known} | {lemma for it in known for lemma in _said_of(it)}
        nouns = {it.lemma for it in known}
        fitting = [it for it in general if it.lemma in nouns and _properties(it) <= facts]
        if not fitting:
            break
        general = [it for it in general if it not in fitting]
        known.update(fitting)
        known.update(it for kind in fitting for it in kind.aliases if it.index > kind.index)
    return known - members


def _said_of(word: Word) -> set[str]:
    verb = word.head
    if verb and verb.tag == "verb" and word.role == "subject" and not verb.negator and not verb.hedges:
        return {verb.lemma} | _properties(verb)
    return _properties(word)
