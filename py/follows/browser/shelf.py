"""What the worker keeps between the Evaluate view's calls."""

from follows.errors import FollowsError
from follows.evaluation.sheet import Sheet
from follows.evaluation.sources import named_source
from follows.resources import Resources

FILE = "file"


def shelf(_: Resources) -> dict[str, Sheet]:
    """The data sets that were opened, and the one file of the user's. Get it with `resources.shared`."""
    return {}


def sheet_of(resources: Resources, data: str) -> Sheet:
    sheets = resources.shared(shelf)
    if data not in sheets:
        if data == FILE:
            raise FollowsError("The file is no longer open; choose it again.")
        sheet = Sheet(named_source(data, resources.read), resources)
        sheet.add(list(sheet.source.pairs))
        sheets[data] = sheet
    return sheets[data]
