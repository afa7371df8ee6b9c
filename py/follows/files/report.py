"""The account of a file that was read, so that no row goes missing without a word."""

import warnings
from dataclasses import dataclass, field

from follows.files.choices import Label

EMPTY_SIDE = "an empty text or hypothesis"
EXTRA_CELLS = "more cells than the header (is a separator not quoted?)"
SPLIT_SENTENCE = "a sentence that seems to be split at a separator (is it not quoted?)"
LABEL_FOR_A_SIDE = "a label in place of the hypothesis (is a cell missing?)"
BROKEN_QUOTES = "a quotation mark that is not closed or not doubled"
BROKEN_JSON = "invalid JSON"
SEVERAL_HYPOTHESES = "a list of hypotheses (give each a record of its own)"
REPEATED_HEADER = "the header again"


@dataclass
class Report:
    """Filled in while the pairs are read. Wholly empty rows are not rows, and are not counted."""

    format: str = ""
    encoding: str = ""
    sheets: list[str] = field(default_factory=list)
    """A workbook's sheets, starting with the one that was read."""
    names: list[str] = field(default_factory=list)
    """The file's columns, in the order by which they are numbered."""
    sample: list[list[str]] = field(default_factory=list)
    headed: bool | None = None
    """Whether the first row was taken for names; None where the records have keys."""
    labels: list[Label] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    """The column that was used for each of text, hypothesis, label and id."""
    pairs: int = 0
    skipped: dict[str, list[int]] = field(default_factory=dict)
    """The lines of the rows that gave no pair, by what was wrong with them."""
    unlabelled: list[int] = field(default_factory=list)
    """The lines of the pairs that have no gold label."""
    unit: str = "line"
    """What those numbers count: a workbook has rows, and JSON on a single line has items."""
    remarks: list[str] = field(default_factory=list)

    def skip(self, line: int, cause: str) -> None:
        self.skipped.setdefault(cause, []).append(line)

    def notes(self, most: int = 50) -> list[str]:
        """Sentences for the user, each naming at most `most` runs of lines. A clean file has none."""
        notes = [
            f"Skipped {_count(len(lines), 'row')} with {cause}: {self._places(lines, most)}."
            for cause, lines in self.skipped.items()
        ]
        if lines := self.unlabelled:
            notes.append(f"No gold label for {_count(len(lines), 'pair')}: {self._places(lines, most)}.")
        return notes + self.remarks

    def warn(self) -> None:
        """For a caller who asked for no report."""
        if self.skipped or self.unlabelled:
            warnings.warn(" ".join(self.notes()), stacklevel=3)

    def _places(self, lines: list[int], most: int) -> str:
        runs: list[list[int]] = []
        for line in lines:
            if runs and line == runs[-1][1] + 1:
                runs[-1][1] = line
            else:
                runs.append([line, line])
        named = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs[:most])
        more = sum(last - first + 1 for first, last in runs[most:])
        return f"{self.unit}{'s' * (len(lines) > 1)} {named}" + (f" and {more:,} more" if more else "")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
