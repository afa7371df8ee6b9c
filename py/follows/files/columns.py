"""Which columns hold the text, the hypothesis, the label and the id."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from follows.files.choices import AnyOf, Choices, Column, ColumnsUnclear
from follows.files.records import MOST_COLUMNS, SAMPLE_ROWS, quoted

# A name in an earlier group wins. Two columns from the same group are a question for the user.
_USUAL_NAMES = {
    "text": (
        "premise premises text t sentence1 sentencea text1 texta sent1 s1",
        "context evidence passage document article p",
        "source",
    ),
    "hypothesis": (
        "hypothesis hypotheses h sentence2 sentenceb text2 textb sent2 s2",
        "hyp hypo claim statement conclusion",
    ),
    "label": (
        "goldlabel gold",
        "labeltext labelname",
        "label entailment entailmentjudgment entailmentjudgement entailmentlabel",
        "labels answer value judgment judgement relation class target",
    ),
    "id": ("id", "pairid", "uid", "guid", "idx", "unnamed0", "index"),
}
_GROUPS = {role: [set(group.split()) for group in groups] for role, groups in _USUAL_NAMES.items()}
ROLES = tuple(_GROUPS)
_SENTENCE_END = re.compile(r"[.!?]\W*$")


class Layout(NamedTuple):
    """Positions in a record."""

    text: int
    hypothesis: int
    label: int | None
    id: int | None
    others: tuple[int, ...]
    titles: tuple[str, ...]


def titles(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number for each column that has none or shares one."""
    distinct: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        title = name or f"column {number}"
        while title in distinct:
            title += f" (column {number})"
        distinct[title] = None
    return tuple(distinct)


def name_key(name: str) -> str:
    """What is left of a name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def places_of(column: Column | AnyOf, names: Sequence[str]) -> list[int]:
    if isinstance(column, AnyOf):
        return _first_named(column, tuple(names))
    if isinstance(column, int):
        return [column - 1] if 1 <= column <= len(names) else []
    key = name_key(column)
    exact = [at for at, name in enumerate(titles(names)) if name == column]
    return exact or [at for at, name in enumerate(names) if key and name_key(name) == key]


@lru_cache(maxsize=16)
def _first_named(usual: AnyOf, names: tuple[str, ...]) -> list[int]:
    """Of a nested name such as "outputs.answer", the last part will do."""
    places = {name_key(name.rpartition(".")[2]): at for at, name in enumerate(names)}
    places |= {name_key(name): at for at, name in enumerate(names)}
    return [places[key] for key in map(name_key, usual) if key in places][:1]


def candidates(names: Sequence[str], choices: Choices) -> dict[str, list[int]]:
    """For each role, the columns with the best claim to it."""
    names = names[:MOST_COLUMNS]
    asked = {role: getattr(choices, role) for role in _GROUPS}
    found = {role: places_of(column, names) for role, column in asked.items() if column is not None}
    taken = {at for places in found.values() for at in places}
    keys = {at: name_key(name) for at, name in enumerate(names) if at not in taken and len(name) < 100}
    for role, groups in _GROUPS.items():
        if role not in found:
            matches = ([at for at, key in keys.items() if key in group] for group in groups)
            found[role] = next(filter(None, matches), [])
    return found


def names_a_pair(names: Sequence[str], choices: Choices) -> bool:
    """Whether a row reads as a header. A column's number is no evidence of that."""
    numbered = [role for role in _GROUPS if isinstance(getattr(choices, role), int)]
    found = candidates(names, choices._replace(**dict.fromkeys(numbered)))
    sides = [role for role in ("text", "hypothesis") if role not in numbered]
    return all(found[role] for role in sides or ("text", "hypothesis"))


def by_name(choices: Choices, names: Sequence[str]) -> Choices:
    """A number counts the columns that the user was shown, while each record may have its own order."""
    named: dict[str, Any] = {
        role: titles(names)[column - 1]
        for role in ROLES
        if isinstance(column := getattr(choices, role), int) and places_of(column, names)
    }
    return choices._replace(**named)


def find_layout(names: Sequence[str], choices: Choices, gold: bool = True) -> Layout | None:
    """Without `gold`, the label is one more of the other columns, and so need not be clear."""
    found = candidates(names, choices)
    text, hypothesis = found["text"], found["hypothesis"]
    if len(text) != 1 or len(hypothesis) != 1 or text == hypothesis or (gold and len(found["label"]) > 1):
        return None
    label, id_ = (next(iter(found[role]), None) for role in ("label", "id"))
    used = {text[0], hypothesis[0], label if gold else None, id_}
    others = tuple(at for at in range(len(names)) if at not in used)
    return Layout(text[0], hypothesis[0], label, id_, others, titles(names))


def check_columns(
    names: Sequence[str], rows: Sequence[Sequence[str]], choices: Choices, readable: bool
) -> None:
    """Asks, unless the names or the choices leave no doubt."""
    found = candidates(names, choices)
    if not readable or any(getattr(choices, role) not in (None, "") and not found[role] for role in ROLES):
        raise ask_for_columns(names, rows, choices)
    # A "source" or a "document" is as often the name of one.
    words = [sum(len(row[at].split()) for row in rows) for at in range(len(names))]
    unused = set(range(len(names))).difference(*found.values())
    for at in found["text"] if choices.text is None else ():
        sentences = sum(bool(_SENTENCE_END.search(row[at][-9:])) for row in rows)
        wordiest = max(unused, key=words.__getitem__, default=at)
        is_vague = name_key(names[at]) not in _GROUPS["text"][0]
        if is_vague and words[wordiest] > words[at] and 2 * sentences < len(rows):
            doubt = f"{quoted(names[at])} seems to hold names, so the text may be {quoted(names[wordiest])}"
            raise _question(doubt, names, rows)


def ask_for_columns(names: Sequence[str], rows: Sequence[Sequence[str]], choices: Choices) -> ColumnsUnclear:
    problem = "The text and the hypothesis need a column each"
    for role, places in reversed(candidates(names, choices).items()):
        column = getattr(choices, role)
        if column not in (None, "") and not places:
            problem = f"There is no column {column!r} for the {role}"
            break
        if len(places) > 1 and role != "id":
            problem = f"Columns {' and '.join(str(at + 1) for at in places)} could each be the {role}"
        elif not places and role in ("text", "hypothesis"):
            problem = "Cannot tell which columns hold the text and the hypothesis"
    return _question(problem, names, rows)


def _question(doubt: str, names: Sequence[str], rows: Sequence[Sequence[str]]) -> ColumnsUnclear:
    listed = ", ".join(f"{number} {quoted(name, 30)}" for number, name in enumerate(names[:20], 1))
    return ColumnsUnclear(
        doubt, f"choose from {listed}{', …' * (len(names) > 20)}", names, rows[:SAMPLE_ROWS]
    )
