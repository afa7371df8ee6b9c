"""The data that methods judge with, decoded on first use from bytes that someone else reads."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from follows.errors import FollowsError
from follows.resources.vectors import Vectors

if TYPE_CHECKING:
    from follows.resources.lexicon import Lexicon

Built = TypeVar("Built")

FITTED_TO_THE_PACK = ("bag-of-words",)


class Resources:
    """`read` turns a name into bytes: "vectors/…" is in the pack, "package/…" in the package's data folder,
    and "neural/…" in the network's folder.

    In the browser it raises `NotLoadedError` for a file that is still on its way, so nothing that calls
    it may keep half-built state.
    """

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self.read = read
        self._built: dict[object, object] = {}

    @cached_property
    def vectors(self) -> Vectors:
        return Vectors(lambda name: self.read(f"vectors/{name}"))

    @cached_property
    def lexicon(self) -> "Lexicon":
        from follows.resources.lexicon import Lexicon

        return Lexicon(self.read("package/lexicon.bin"))

    def fitted(self, name: str) -> dict[str, Any]:
        """A threshold or weights. Those that depend on the vectors are in the pack."""
        path = f"vectors/fitted/{name}.json" if name in FITTED_TO_THE_PACK else f"package/weights/{name}.json"
        if path not in self._built:
            try:
                self._built[path] = json.loads(self.read(path))
            except (json.JSONDecodeError, UnicodeDecodeError) as error:
                raise FollowsError(f"{path} is damaged; build or install it again.") from error
        return cast(dict[str, Any], self._built[path])

    def shared(self, build: Callable[["Resources"], Built]) -> Built:
        """What `build` makes of these resources, made once."""
        if build not in self._built:
            self._built[build] = build(self)
        return cast(Built, self._built[build])
