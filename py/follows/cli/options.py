"""The flags that several commands share, as the library's values."""

from argparse import Namespace
from typing import Any

from follows.errors import FollowsError
from follows.methods import METHODS, default_methods


def methods(arguments: Namespace) -> list[str]:
    return list(dict.fromkeys(arguments.method or default_methods()))


def settings(arguments: Namespace) -> dict[str, Any]:
    """The fields of `Settings` that were given. A flag that would change nothing is a mistake."""
    names = ("threshold", "gap", "estimated", "decide", "n")
    given = {name: value for name in names if (value := getattr(arguments, name, None)) is not None}
    heeded = {"threshold"} if getattr(arguments, "predictions", None) else set()
    if given.keys() - heeded and not any(METHODS[name].settings for name in methods(arguments)):
        flag = next(iter(given)).replace("estimated", "no-estimated")
        raise FollowsError(f"--{flag} has no effect on {methods(arguments)[0]}, whose settings are fixed.")
    if "n" in given and given.setdefault("decide", "n-best") != "n-best":
        raise FollowsError("--n goes with --decide n-best.")
    return given
