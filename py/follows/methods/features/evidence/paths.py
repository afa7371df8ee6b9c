"""How words of one passage are connected."""

from collections.abc import Iterable

from follows.syntax.word import Word

STRUCTURAL = frozenset({"modifier", "owner", "same", "relative", "and", "when", "clause"})
"""The roles that are not a part in an event."""


def mentions(words: Iterable[Word]) -> set[Word]:
    """These words and all that stand for the same things."""
    found: set[Word] = set()
    pending = list(words)
    while pending:
        word = pending.pop()
        if word not in found:
            found.add(word)
            pending += word.aliases
            if word.tag == "name" and word.phrase and word.phrase.tag == "name":
                pending.append(word.phrase)
    return found


def themes(word: Word) -> list[Word]:
    """What an adjective or a verb is said of."""
    if word.tag == "verb":
        return word.filling(word.subject_role)
    hosts = (
        [host for role, host in word.governors if role in ("modifier", "object")]
        if word.tag == "adjective"
        else []
    )
    return [it for host in hosts for it in (themes(host) if host.tag == "verb" else [host])]


def verb_above(word: Word) -> Word | None:
    """The verb of the clause in which a word stands."""
    above = word.head
    while above is not None and above.tag != "verb":
        above = above.head
    return above


def steps_between(starts: set[Word], ends: set[Word], most: int) -> int:
    """The fewest dependencies that join the two sets, or `most` + 1. A change of mention is free."""
    seen, level = set(starts), starts
    for steps in range(most + 1):
        if not level.isdisjoint(ends):
            return steps
        if steps < most:
            ties = (tie for word in level for tie in word.dependents + word.governors)
            level = mentions(it for role, it in ties if role != "and") - seen
            seen |= level
    return most + 1


def roles_in(host: Word, fillers: set[Word]) -> set[str]:
    """The roles that these words have in a verb, or in a noun that names an event."""
    roles = {role for role, it in host.dependents if it in fillers}
    if host.tag == "verb":
        return roles
    # "Rome's defeat of Carthage", "the defeat of Carthage by Rome"
    owners = host.filling("owner")
    done_to = [it for it in owners if it.marker]
    doers = host.filling("by") or [it for it in owners if not it.marker]
    if done_to and doers and fillers.intersection(done_to + doers):
        return {"object"} if fillers.intersection(done_to) else {"subject"}
    return roles
