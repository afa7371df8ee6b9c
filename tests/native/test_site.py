import re
import socket
import tomllib

import numpy as np
import pytest

from follows.errors import FollowsError
from follows.resources.disk import default_pack
from tools.site import cache, optional
from tools.site.build import build
from tools.site.code import module_name
from tools.site.modules import module_source
from tools.site.serve import open_server


def names(lines):
    return {match[0] for line in lines if (match := re.match(r"\w[\w-]*", line))}


def listed(file):
    return names((cache.CHECKOUT / "requirements" / file).read_text().splitlines())


def test_every_requirement_is_pinned():
    project = tomllib.loads((cache.CHECKOUT / "pyproject.toml").read_text())["project"]
    assert listed("site.txt") == names(project["dependencies"])
    assert listed("site.txt") | listed("vectors.txt") | listed("test.txt") <= listed("pins.txt")


def test_a_step_runs_again_only_when_its_inputs_change_or_it_failed(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source = tmp_path / "source"
    source.mkdir()
    runs = []
    with pytest.raises(ZeroDivisionError):
        cache.cached("step", [source], lambda folder: 1 / 0)
    for name, content in [("a", "1"), ("a", "1"), ("a", "2"), ("b", "2")]:
        for old in source.iterdir():
            old.unlink()
        (source / name).write_text(content)
        cache.cached("step", [source], runs.append)
    assert len(runs) == len(list(cache.CACHE.iterdir())) == 3


def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FollowsError, match="would be overwritten"):
        build(tmp_path, default_pack())
    assert (tmp_path / "index.html").read_text() == "mine"


def test_what_cannot_be_had_is_left_out_with_a_reason_that_names_no_local_path(tmp_path, monkeypatch):
    def out_of_reach(model):
        raise FollowsError("no hub")

    monkeypatch.setenv("FOLLOWS_DATA", str(tmp_path))
    monkeypatch.setattr(optional, "model_folder", out_of_reach)
    gathered = optional.gather(None, neural=True)
    assert {"fracas", "rte3-test-3way", "neural"} <= gathered.missing.keys()
    assert "rte3-test" in gathered.datasets
    assert str(tmp_path) not in str(gathered.missing)
    with pytest.raises(FollowsError, match="no hub"):
        optional.gather(tmp_path, neural=True)


def test_paths_become_module_names():
    assert module_name("/lib/python3.14/json/__init__.pyc") == "json"
    assert module_name("/lib/python3.14/site-packages/numpy/fft/_f.cpython-314-wasm32.so") == "numpy.fft._f"
    assert module_name("/site/vectors/words.txt") is None


def test_built_modules_hold_typed_arrays_and_leave_text_alone():
    source = module_source([np.int8([1, -2]), '{"$array":"int8","index":0}'])
    assert source == 'export default [new Int8Array([1,-2]),"{\\"$array\\":\\"int8\\",\\"index\\":0}"];\n'


def test_a_taken_port_gives_way_to_a_free_one(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with open_server(tmp_path, port) as server:
            assert server.server_port != port
