import gzip
import json
import sys
from types import ModuleType, SimpleNamespace

import numpy as np
import pytest

from follows.browser.arrivals import Arrivals
from follows.browser.dispatch import Dispatcher
from follows.browser.startup import _PutOff
from follows.browser.wire import encode
from follows.errors import FollowsError, NotLoadedError


@pytest.fixture
def arrivals(tmp_path, monkeypatch):
    index = {
        "files": {"rows": "vectors"},
        "modules": {"late_module": "library", "late_reader": "reader"},
        "wheels": {"reader": []},
    }
    (tmp_path / "index.json").write_text(json.dumps(index))
    arrivals = Arrivals(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [arrivals, *sys.meta_path])
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    return arrivals


@pytest.fixture
def begin(arrivals, monkeypatch):
    """Begins a call of a handler, and gives a function that takes its next step."""
    dispatcher = Dispatcher(arrivals)
    module = ModuleType("trial")
    monkeypatch.setitem(sys.modules, "follows.browser.trial", module)

    def begin(handler, binary=None, **arguments):
        module.handler = handler
        dispatcher.begin(1, "trial.handler", json.dumps(arguments), binary or {})

        def step():
            kind, text, _ = dispatcher.step(1)
            return kind, json.loads(text)

        step.drop = lambda: dispatcher.drop(1)
        return step

    return begin


def test_arguments_arrive_as_data_and_bytes(begin):
    file = SimpleNamespace(to_bytes=lambda: b"abc")
    step = begin(lambda resources, word, file: [word, len(file)], {"file": file}, word="é\ud83d")
    assert step() == ("result", ["é\ud83d", 3])


def test_a_generator_gives_updates_and_is_closed_when_dropped(begin):
    closed = []

    def handler(resources):
        try:
            yield 1
            yield 2
        finally:
            closed.append(True)

    step = begin(handler)
    assert step() == ("update", 1)
    step.drop()
    assert closed


def test_a_call_waits_for_a_file_and_begins_again(begin, arrivals, tmp_path):
    def handler(resources):
        yield "started"
        return resources.read("rows").decode()

    step = begin(handler)
    assert [step(), step()] == [("update", "started"), ("needs", "vectors")]
    (tmp_path / "rows").write_text("here")
    arrivals.receive("vectors")
    assert [step(), step()] == [("update", "started"), ("result", "here")]


def test_a_single_file_is_read_from_its_blob(arrivals):
    arrivals.receive("vectors", lambda: SimpleNamespace(to_bytes=lambda: gzip.compress(b"rows")))
    assert arrivals.read("rows") == b"rows"


def test_an_import_waits_and_leaves_no_half_imported_package(begin, arrivals, tmp_path):
    (tmp_path / "early_package").mkdir()
    (tmp_path / "early_package" / "part.py").write_text("VALUE = 7")
    (tmp_path / "early_package" / "__init__.py").write_text(
        "import early_package.part\ntry:\n    import late_module\nexcept ImportError:\n    pass"
    )
    step = begin(lambda resources: __import__("early_package").part.VALUE)
    assert step() == ("needs", "library")
    (tmp_path / "late_module.py").write_text("")
    arrivals.receive("library")
    assert step() == ("result", 7)
    for name in ("early_package", "early_package.part", "late_module"):
        del sys.modules[name]


def test_a_reader_waits_for_the_installer_first(arrivals):
    with pytest.raises(NotLoadedError, match="library"):
        __import__("late_reader")
    arrivals.receive("library")
    with pytest.raises(NotLoadedError, match="reader"):
        __import__("late_reader")


def test_a_file_that_will_never_come_is_an_error(arrivals):
    with pytest.raises(FollowsError, match="built without"):
        arrivals.read("neural/manifest.json")


@pytest.mark.parametrize(
    ("error", "message"),
    [(FollowsError("Too long."), "Too long."), (MemoryError(), "more memory"), (KeyError("k"), "KeyError")],
)
def test_errors_become_messages(begin, error, message):
    def handler(resources):
        raise error

    kind, said = begin(handler)()
    assert kind == "error"
    assert message in said


def test_nan_never_reaches_the_page(begin):
    assert begin(lambda resources: float("nan"))()[0] == "error"


def test_arrays_travel_flat_and_in_row_order():
    text, arrays = encode({"grid": np.arange(4).reshape(2, 2).T, "score": np.float32(0.5), "raw": b"a"})
    assert json.loads(text) == {
        "grid": {"$array": "int32", "index": 0},
        "score": 0.5,
        "raw": {"$array": "uint8", "index": 1},
    }
    assert arrays == [np.array([0, 2, 1, 3], "<i4").tobytes(), b"a"]


def test_a_module_that_was_put_off_is_imported_on_first_use(monkeypatch):
    stand_in = _PutOff("colorsys")
    monkeypatch.setitem(sys.modules, "colorsys", stand_in)
    assert not hasattr(stand_in, "__path__")
    assert sys.modules["colorsys"] is stand_in
    assert stand_in.rgb_to_hsv(1, 0, 0) == (0, 1, 1)
