"""The data that methods judge with, decoded on first use from bytes that someone else reads."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from follows.errors import FollowsError
from follows.vectors import Vectors

if TYPE_CHECKING:
    from follows.lexicon import Lexicon

Built = TypeVar("Built")


class Resources:
    """`read` turns a name such as "vectors/words.txt" or "neural/config.json" into bytes.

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
        from follows.lexicon import Lexicon

        return Lexicon(self.read("vectors/lexicon.bin"))

    def fitted(self, method: str) -> dict[str, Any]:
        """The thresholds or weights that were fitted for a method on this pack."""
        name = f"vectors/fitted/{method}.json"
        if name not in self._built:
            try:
                self._built[name] = json.loads(self.read(name))
            except (json.JSONDecodeError, UnicodeDecodeError) as error:
                raise FollowsError(f"{name} is damaged; build the pack again.") from error
        return cast(dict[str, Any], self._built[name])

    def shared(self, build: Callable[["Resources"], Built]) -> Built:
        """What `build` makes of these resources, made once."""
        if build not in self._built:
            self._built[build] = build(self)
        return cast(Built, self._built[build])
