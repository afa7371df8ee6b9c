"""Files named on the command line."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from follows.cli import tell
from follows.errors import FollowsError
from follows.files import Choices, ColumnsUnclear, LabelsUnclear, TooManyLabels


def opened(name: str) -> AbstractContextManager[BinaryIO]:
    if name != "-":
        return Path(name).expanduser().open("rb")
    if sys.stdin is None:
        raise FollowsError("Standard input is closed; name a file.")
    return nullcontext(sys.stdin.buffer)


def document(name: str) -> str:
    from follows.documents.formats import file_text

    with opened(name) as file:
        text, note = file_text(file, "Standard input" if name == "-" else name)
    if note:
        tell(note)
    return text


def choices(arguments: Namespace) -> Choices:
    return Choices(*(getattr(arguments, field, None) for field in Choices._fields))


@contextmanager
def questions_as_flags() -> Iterator[None]:
    """Where the page would show a chooser, say which flags give the answer."""
    try:
        yield
    except ColumnsUnclear as error:
        raise FollowsError(
            f"{error} Use --text, --hypothesis and --label, each with a name or a number."
        ) from None
    except TooManyLabels as error:
        raise FollowsError(f"{error} Use --label.") from None
    except LabelsUnclear as error:
        example = ",".join(f"{label.value[:20]}=…" for label in error.labels)
        equals = "=" if example.startswith("-") else " "
        raise FollowsError(
            f"{error} Use --labels{equals}{example} with entailment, neutral, contradiction, "
            "not_entailment or none for each."
        ) from None
