"""The worker's first steps. This module leaves NumPy alone until it has made that import cheaper."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from follows.browser.arrivals import ROOT, Arrivals

if TYPE_CHECKING:
    from follows.browser.dispatch import Dispatcher

# NumPy imports LAPACK and its docstrings at once: a quarter of its bytes, of no use to a verdict.
_PUT_OFF = ("numpy.linalg._umath_linalg", "numpy._core._add_newdocs", "numpy._core._add_newdocs_scalars")


class _PutOff(ModuleType):
    """Stands in for a module, and imports it when something in it is first wanted."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def import_numpy() -> None:
    sys.modules.update({name: _PutOff(name) for name in _PUT_OFF})
    import_module("numpy")


def start() -> "Dispatcher":
    gc.disable()  # imports make many objects and no garbage
    arrivals = Arrivals(Path(ROOT))
    sys.meta_path.insert(0, arrivals)
    import_numpy()
    from follows.browser.dispatch import Dispatcher

    gc.freeze()
    # By default a collection would fall inside almost every keystroke.
    gc.set_threshold(50_000)
    gc.enable()
    return Dispatcher(arrivals)
