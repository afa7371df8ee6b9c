"""Runs the page's calls a step at a time. The page decides whose turn it is."""

import json
import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Mapping
from importlib import import_module
from typing import Any

from follows.browser.arrivals import Arrivals, forget_half_imported
from follows.browser.wire import encode
from follows.errors import FollowsError, NotLoadedError
from follows.resources import Resources
from follows.resources.network.relay import Question, Relay

Steps = Generator[object, None, object]


class Dispatcher:
    def __init__(self, arrivals: Arrivals) -> None:
        self.receive = arrivals.receive
        self._resources = Resources(arrivals.read)
        self._beginnings: dict[int, Callable[[], Steps]] = {}
        self._running: dict[int, Steps] = {}
        self._relay = self._resources.shared(Relay)
        self._relay.is_open = True
        self._questions: dict[int, Question] = {}

    def begin(self, call: int, name: str, arguments: str, binary: Mapping[str, Any]) -> None:
        """`arguments` is JSON; `binary` holds those that are JavaScript arrays of bytes."""
        given = {key: array.to_bytes() for key, array in binary.items()}

        def steps() -> Steps:
            module, _, function = name.rpartition(".")
            handler = getattr(import_module(f"follows.browser.{module}"), function)
            result = handler(self._resources, **json.loads(arguments), **given)
            return (yield from result) if isinstance(result, Generator) else result

        self._beginnings[call] = steps

    def step(self, call: int, logits: Iterable[float] = ()) -> tuple[str, str, list[bytes]]:
        """An "update", the "result", an "error", or the bundle that the call "needs" to begin again.

        Or else an update with inputs for the network to "read", whose `logits` the next step takes.
        """
        imported = set(sys.modules)
        if question := self._questions.pop(call, None):
            question.logits.extend(logits)
        try:
            kind, value = self._advance(call)
            if question := self._relay.take():
                self._questions[call] = question
                kind, value = "read", {"update": value, "inputs": question.inputs}
            return kind, *encode(value)
        except NotLoadedError as error:
            self._running.pop(call, None)
            forget_half_imported(imported)
            return "needs", *encode(error.name)
        except FollowsError as error:
            message = str(error)
        except MemoryError:
            message = "This needs more memory than the browser allows. Try a smaller input."
        except Exception as error:  # a fault in one call must not take the worker with it
            traceback.print_exc()
            message = f"Follows made a mistake of its own ({type(error).__name__}: {error})."
        self.drop(call)
        return "error", *encode(message)

    def drop(self, call: int) -> None:
        self._beginnings.pop(call, None)
        self._questions.pop(call, None)
        if steps := self._running.pop(call, None):
            steps.close()

    def _advance(self, call: int) -> tuple[str, object]:
        if call not in self._running:
            self._running[call] = self._beginnings[call]()
        try:
            return "update", next(self._running[call])
        except StopIteration as finished:
            self.drop(call)
            return "result", finished.value
