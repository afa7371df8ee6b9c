"""The keywords that the library's functions share."""

from dataclasses import replace
from typing import TypedDict

from follows.resources import Resources
from follows.resources.disk import Folder, open_resources
from follows.resources.given import WordVectors
from follows.settings import Settings


class Options(TypedDict, total=False):
    """Vectors and a model of the user's, and the fields of `Settings`."""

    vectors: Folder | WordVectors
    model: Folder
    threshold: float | None
    gap: float
    estimated: bool


def opened(options: Options, usual: Settings | None = None) -> tuple[Resources, Settings]:
    given = {name: value for name, value in options.items() if name not in ("vectors", "model")}
    resources = open_resources(options.get("vectors"), options.get("model"))  # type: ignore[arg-type]
    return resources, replace(usual or Settings(), **given)  # type: ignore[arg-type]
