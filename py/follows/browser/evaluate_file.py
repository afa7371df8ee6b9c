"""A user's file in the Evaluate view: reading it, and the questions that it may raise."""

import io
from collections.abc import Generator, Sequence
from itertools import islice

from follows import files
from follows.browser.evaluate_sheet import FILE, Data, Sheet, Shelf
from follows.engine import batches
from follows.evaluation.outcomes import Gold
from follows.evaluation.sources import users_source
from follows.files.choices import TooManyLabels
from follows.resources import Resources
from follows.results import Pair

_SAMPLE_ROWS = 4
_SAMPLE_CHARACTERS = 120


def read(resources: Resources, name: str, content: bytes, choices: Data) -> Generator[Data, None, Data]:
    """Opens the file as the data "file", unless the result has a `question` to be answered in `choices`."""
    sheets = resources.shared(Shelf).sheets
    sheets.pop(FILE, None)
    stream, account, chosen = io.BytesIO(content), files.Report(), files.Choices(**choices)
    source = users_source(name, files.read_pairs(stream, chosen, account), account, resources.read)
    pairs: list[Pair] = []
    gold = Gold()
    try:
        for run in batches(source.pairs):
            pairs += run
            gold.extend(run)
            yield {"method": None, "done": stream.tell(), "total": len(content), "pairs": len(pairs)}
    except files.ColumnsUnclear as error:
        table = {"names": _samples(error.columns), "rows": list(map(_samples, error.rows)), "roles": None}
        return {"question": "columns", "message": str(error).partition("; choose")[0] + ".", "columns": table}
    except files.LabelsUnclear as error:
        labels = [
            {**label._asdict(), "text": text, "hypothesis": hypothesis}
            for label in error.labels
            for text, hypothesis in [_samples([label.text, label.hypothesis])]
        ]
        message = str(error).partition("; say")[0] + "."
        return {
            "question": "labels",
            "message": message,
            "labels": labels,
            **_columns(content, chosen, account),
        }
    except TooManyLabels as error:
        return {"question": "columns", "message": str(error), **_columns(content, chosen, account)}
    sheets[FILE] = Sheet(source, pairs, gold)
    return {"question": None, "format": account.format, **_columns(content, chosen, account)}


def _columns(content: bytes, chosen: files.Choices, account: files.Report) -> Data:
    """The columns as they were understood, so that the user can choose others by name."""
    # With no label or id column, every column but the two sides is a category, as the file spells it.
    plain = chosen._replace(label="", id="")
    pairs = list(islice(files.read_pairs(content, plain, files.Report()), _SAMPLE_ROWS))
    others = list(dict.fromkeys(name for pair in pairs for name in pair.categories or ()))
    rows = [
        _samples([pair.text, pair.hypothesis, *((pair.categories or {}).get(name, "") for name in others)])
        for pair in pairs
    ]
    names = [account.columns["text"], account.columns["hypothesis"], *others]
    return {"columns": {"names": names, "rows": rows, "roles": account.columns}}


def _samples(cells: Sequence[str]) -> list[str]:
    return [cell if len(cell) <= _SAMPLE_CHARACTERS else f"{cell[:_SAMPLE_CHARACTERS]}…" for cell in cells]
