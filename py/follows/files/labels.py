"""What a file's gold labels mean."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from follows.errors import FollowsError
from follows.files.choices import Label, LabelsUnclear, TooManyLabels
from follows.files.columns import name_key
from follows.files.records import quoted
from follows.files.report import Report
from follows.results import Pair, Verdict

Unlabelled = tuple[int, Pair, str]
"""A pair with its line and its label as the file spells it."""

Meanings = dict[str, Verdict | None]

_SPELLINGS: dict[Verdict | None, str] = {
    "entailment": "entailment entails entailed entail yes true y e supports supported follows",
    "neutral": "neutral unknown unk notenoughinfo nei",
    "contradiction": "contradiction contradicts contradictory contradict c refutes refuted",
    "not_entailment": "notentailment nonentailment noentailment notentailed notentails notentail",
    None: "undef undefined none null na nan hidden",
}
_MEANINGS = {word: verdict for verdict, words in _SPELLINGS.items() for word in words.split()} | {"": None}
_NO = ("no", "false", "n")
# How SNLI and Hugging Face mark a pair without a gold label. Beside + or 1, they may mean more.
_BLANKS = ("-", "-1")
_MOST_UNCLEAR = 20
_SURELY_THREE_WAY = 5
"""This many neutral labels are no slip."""
_NUMBER = re.compile(r"([-+]?\d{1,18})(?:[.,](\d{0,18}?)0*)?")


def label_key(label: str) -> str:
    """One form for "Not entailment" and "not_entailment", and for 1 and 1.0."""
    label = re.sub("[−–—]", "-", label.strip().strip("\"'"))
    if number := _NUMBER.fullmatch(label):
        return f"{int(number[1])}.{number[2] or ''}".rstrip(".")
    return name_key(label) or label


def is_usual(label: str) -> bool:
    """Whether a cell could well be a label."""
    key = label_key(label)
    return key in _MEANINGS or key in _NO or bool(_NUMBER.fullmatch(key))


def given_meanings(labels: Mapping[str, str | None]) -> Meanings:
    for label, meaning in labels.items():
        if name_key(meaning or "") not in _MEANINGS:
            raise FollowsError(
                f"The label {quoted(str(label))} cannot mean {quoted(str(meaning))}; "
                "choose entailment, neutral, contradiction, not_entailment or none."
            )
    return {label_key(str(label)): _MEANINGS[name_key(meaning or "")] for label, meaning in labels.items()}


def meanings_of(counts: Mapping[str, int], given: Meanings, complete: bool = True) -> Meanings:
    """What is clear, from how often each `label_key` occurs. The meaning of NO depends on the rest."""
    known = {**_MEANINGS, **dict.fromkeys(_BLANKS), **given}
    if "y" not in counts and ("e" in counts or "c" in counts):
        known.setdefault("n", "neutral")  # as in ANLI
    totals: Counter[str | None] = Counter()
    for key, count in counts.items():
        totals[known.get(key, "no" if key in _NO else None)] += count
    no: Verdict | None = None
    if totals["neutral"] >= _SURELY_THREE_WAY or (complete and 0 < totals["no"] < 10 * totals["neutral"]):
        no = "contradiction"
    elif complete and not totals["neutral"] and not totals["contradiction"]:
        no = "not_entailment"
    if no:
        known = dict.fromkeys(_NO if "y" in counts else _NO[:2], no) | known
    return {key: known[key] for key in counts if key in known}


def with_labels(
    rows: Iterable[Unlabelled], labels: Mapping[str, str | None] | None, report: Report
) -> Iterator[tuple[int, Pair]]:
    """Pairs wait until their labels are clear. Those that never are make one question, at the end."""
    given = given_meanings(labels or {})
    meanings: Meanings = {}
    keys: dict[str, str] = {}
    first: dict[str, Unlabelled] = {}
    counts: Counter[str] = Counter()
    waiting: list[Unlabelled] = []

    def released() -> Iterator[tuple[int, Pair]]:
        for line, pair, label in waiting:
            yield line, Pair(pair.text, pair.hypothesis, pair.id, meanings[keys[label]], pair.categories)
        waiting.clear()

    for row in rows:
        if (key := keys.get(row[2])) is None:
            key = keys[row[2]] = label_key(row[2])
            first.setdefault(key, row)
        counts[key] += 1
        if counts[key] <= _SURELY_THREE_WAY:
            meanings = meanings_of(counts, given, complete=False)
        if len(counts) - len(meanings) > _MOST_UNCLEAR:
            raise TooManyLabels(
                f"The label column has over {_MOST_UNCLEAR} different values, such as {quoted(row[2])} "
                f"on line {row[0]}; choose the column that holds the gold labels."
            )
        if len(meanings) == len(counts):
            waiting.append(row)
            yield from released()
        elif all(key in meanings or key in _NO for key in counts):
            waiting.append(row)  # otherwise a question is certain, and no pair is needed
    meanings = meanings_of(counts, given)
    if len(meanings) < len(counts) and not labels:
        meanings = {key: meaning for key, meaning in meanings.items() if key not in _BLANKS}
    report.labels = [
        Label(
            label.strip(),
            counts[key],
            line,
            *pair[:2],
            (meanings[key] or "none") if key in meanings else None,
        )
        for key, (line, pair, label) in sorted(first.items())
        if key
    ]
    if unclear := [label for label in report.labels if not label.meaning]:
        raise _question(unclear)
    report.remarks += [
        f"Read {quoted(first[key][2].strip())} as contradiction, since the labels also have a neutral one."
        for key in _NO
        if key not in given and meanings.get(key) == "contradiction"
    ]
    yield from released()


def _question(labels: list[Label]) -> LabelsUnclear:
    listed = ", ".join(f"{quoted(label.value)} (line {label.line})" for label in labels)
    numeric = all(_NUMBER.fullmatch(label.value) for label in labels)
    cause = "Numeric labels differ between data sets" if numeric else "Not every label is a usual one"
    if all(label_key(label.value) in _NO for label in labels):
        cause = "The other labels do not tell whether a no is a contradiction"
    return LabelsUnclear(cause, f"say what is meant by {listed}", labels)
