"""Which columns hold the text, the hypothesis, the label and the id."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from follows.files.choices import Choices, Column, ColumnsUnclear
from follows.files.records import MOST_COLUMNS, quoted

# A name in an earlier group wins. Two columns from the same group are a question for the user.
_USUAL_NAMES = {
    "text": (
        "premise premises text t sentence1 sentencea text1 texta sent1 s1",
        "context evidence passage document p",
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
    "id": ("id", "pairid", "uid", "guid", "idx", "index"),
}
_GROUPS = {role: [set(group.split()) for group in groups] for role, groups in _USUAL_NAMES.items()}


class Layout(NamedTuple):
    """Positions in a record."""

    text: int
    hypothesis: int
    label: int | None
    id: int | None
    categories: tuple[int, ...]


def name_key(name: str) -> str:
    """What is left of a name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def _chosen(column: Column, names: Sequence[str]) -> list[int]:
    if isinstance(column, int):
        return [column - 1] if 1 <= column <= len(names) else []
    key = name_key(column)
    exact = [at for at, name in enumerate(names) if column and name == column]
    return exact or [at for at, name in enumerate(names) if key and name_key(name) == key]


def candidates(names: Sequence[str], choices: Choices) -> dict[str, list[int]]:
    """For each role, the columns with the best claim to it."""
    names = names[:MOST_COLUMNS]
    asked = {role: getattr(choices, role) for role in _GROUPS}
    found = {role: _chosen(column, names) for role, column in asked.items() if column is not None}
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


def find_layout(names: Sequence[str], choices: Choices) -> Layout | None:
    found = candidates(names, choices)
    text, hypothesis = found["text"], found["hypothesis"]
    if len(text) != 1 or len(hypothesis) != 1 or text == hypothesis or len(found["label"]) > 1:
        return None
    label, id_ = (next(iter(found[role]), None) for role in ("label", "id"))
    used = {text[0], hypothesis[0], label, id_}
    others = (at for at, name in enumerate(names) if at not in used and name and not name.endswith("_parse"))
    return Layout(text[0], hypothesis[0], label, id_, tuple(others))


def lacks_a_choice(names: Sequence[str], choices: Choices) -> bool:
    found = candidates(names, choices)
    return any(getattr(choices, role) not in (None, "") and not found[role] for role in found)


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
    listed = ", ".join(f"{number} {quoted(name, 30)}" for number, name in enumerate(names[:20], 1))
    return ColumnsUnclear(problem, f"choose from {listed}{', …' * (len(names) > 20)}", names, rows[:5])
