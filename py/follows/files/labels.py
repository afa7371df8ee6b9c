"""What a file's gold labels mean."""

import re
from collections.abc import Iterable, Iterator, Mapping

from follows.errors import FollowsError
from follows.files.choices import LabelsUnclear, TooManyLabels, UnclearLabel
from follows.files.columns import name_key
from follows.files.records import quoted
from follows.results import Pair, Verdict

Unlabelled = tuple[int, Pair, str]
"""A pair with its line and its label as the file spells it."""

_SPELLINGS: dict[Verdict | None, str] = {
    "entailment": "entailment entails entailed entail yes true y e supports supported follows",
    "neutral": "neutral unknown unk notenoughinfo nei",
    "contradiction": "contradiction contradicts contradictory contradict c refutes refuted",
    "not_entailment": "notentailment nonentailment noentailment notentailed notentails notentail",
    None: "undef undefined none null na nan hidden",
}
_MEANINGS = {word: verdict for verdict, words in _SPELLINGS.items() for word in words.split()} | {"": None}
_NO = ("no", "false")
# How SNLI and Hugging Face mark a pair without a gold label. Beside + or 1, they may mean more.
_BLANKS = ("-", "-1")
_MOST_UNCLEAR = 20
_NUMBER = re.compile(r"([-+]?\d{1,18})(?:[.,](\d{0,18}?)0*)?")


def label_key(label: str) -> str:
    """One form for "Not entailment" and "not_entailment", and for 1 and 1.0."""
    label = re.sub("[−–—]", "-", label.strip().strip("\"'"))
    if number := _NUMBER.fullmatch(label):
        return f"{int(number[1])}.{number[2] or ''}".rstrip(".")
    return name_key(label) or label


def _given_meanings(labels: Mapping[str, str | None]) -> dict[str, Verdict | None]:
    for label, meaning in labels.items():
        if name_key(meaning or "") not in _MEANINGS:
            raise FollowsError(
                f"The label {quoted(str(label))} cannot mean {quoted(str(meaning))}; "
                "choose entailment, neutral, contradiction, not_entailment or none."
            )
    return {label_key(str(label)): _MEANINGS[name_key(meaning or "")] for label, meaning in labels.items()}


def _no_as(verdict: Verdict) -> dict[str, Verdict | None]:
    return dict.fromkeys(_NO, verdict)


def with_labels(
    rows: Iterable[Unlabelled], labels: Mapping[str, str | None] | None
) -> Iterator[tuple[int, Pair]]:
    """NO is a contradiction only in a three-way file, so pairs wait from the first NO until that is known.

    Labels that are unclear are gathered to the end of the file, so that the user is asked only once.
    """
    meanings = {**_MEANINGS, **dict.fromkeys(_BLANKS), **_given_meanings(labels or {})}
    keys: dict[str, str] = {}
    first: dict[str, Unlabelled] = {}
    counts: dict[str, int] = {}
    waiting: list[Unlabelled] = []
    unclear = 0

    def released() -> Iterator[tuple[int, Pair]]:
        for line, pair, label in waiting:
            yield line, Pair(pair.text, pair.hypothesis, pair.id, meanings[keys[label]], pair.categories)
        waiting.clear()

    undecided = False
    for row in rows:
        if (key := keys.get(row[2])) is None:
            key = keys[row[2]] = label_key(row[2])
            if meanings.get(key) == "neutral":
                meanings, undecided = _no_as("contradiction") | meanings, False
            undecided |= key in _NO and key not in meanings
            unclear += key not in meanings and key not in _NO and key not in first
            first.setdefault(key, row)
        counts[key] = counts.get(key, 0) + 1
        if unclear > _MOST_UNCLEAR:
            raise TooManyLabels(
                f"The label column has over {_MOST_UNCLEAR} different values, such as {quoted(row[2])} "
                f"on line {row[0]}; choose the column that holds the gold labels."
            )
        if not unclear:
            waiting.append(row)
            if not undecided:
                yield from released()
    # Beside "contradiction", NO might mean neutral.
    if not any(meanings.get(key) == "contradiction" for key in first):
        meanings = _no_as("not_entailment") | meanings
    if asked := [key for key in first if key not in meanings]:
        asked += [key for key in _BLANKS if key in first and not labels]
        raise _question(
            [
                UnclearLabel(label.strip(), counts[key], line, pair.text, pair.hypothesis)
                for key in sorted(asked)
                for line, pair, label in [first[key]]
            ]
        )
    yield from released()


def _question(labels: list[UnclearLabel]) -> LabelsUnclear:
    listed = ", ".join(f"{quoted(label.value)} (line {label.line})" for label in labels)
    numeric = all(_NUMBER.fullmatch(label.value) for label in labels)
    cause = "Numeric labels differ between data sets" if numeric else "Not every label is a usual one"
    return LabelsUnclear(cause, f"say what is meant by {listed}", labels)
