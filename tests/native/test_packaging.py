"""The package as users install it: outside the checkout, with no Node on the path and no index to ask."""

import ast
import json
import multiprocessing
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import follows
from tools.site import pyodide

CHECKOUT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation"]
PAIR = "The shop is not open.", "The shop is open."


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, CHECKOUT], check=True)
    return next(folder.glob("follows-*-py3-none-any.whl"))


def installed(folder, *what):
    """Runs a program of a new environment, which has `what` and borrows this one's libraries."""
    venv.create(folder / "env", symlinks=True)
    (libraries,) = folder.glob("env/lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    programs = folder / "env" / "bin"
    install = [
        programs / "python",
        *PIP[1:],
        "install",
        *OFFLINE,
        "--ignore-installed",
        "--no-compile",
        *what,
    ]
    subprocess.run(install, check=True)
    return lambda program, *arguments: subprocess.check_output(
        [programs / program, *arguments], cwd=folder, env={"PATH": str(programs)}, text=True
    )


def assert_works(run, home):
    assert Path(
        run("python", "-c", "import follows.resources.disk as d; print(d.default_pack())")
    ).is_relative_to(home)
    results = [json.loads(line) for line in run("follows", "judge", *PAIR, "--json").splitlines()]
    assert (results[-1]["method"], results[-1]["verdict"]) == ("features", "contradiction")
    assert json.loads(run("follows", "evaluate", "rte2-dev", "-m", "alignment", "--json"))["pairs"] == 400


def test_the_wheel(wheel, tmp_path):
    assert_works(installed(tmp_path, wheel), tmp_path)


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this copy is not a git repository")
def test_a_git_url(tmp_path):
    assert_works(installed(tmp_path, f"git+{CHECKOUT.as_uri()}"), tmp_path)


def test_an_editable_install_uses_the_checkouts_code_and_pack(tmp_path):
    run = installed(tmp_path, "--editable", CHECKOUT)
    pack = run("python", "-c", "import follows.resources.disk as d; print(d.default_pack())")
    assert Path(pack.strip()) == CHECKOUT / "vectors"


@pytest.mark.skipif(not pyodide.RUNTIME.is_dir(), reason="Pyodide is not installed; run npm test")
def test_the_wheel_in_a_stock_pyodide(wheel):
    mounts = {"/wheel": wheel.parent, "/libraries": pyodide.wheels()["micropip"].parent}
    command = pyodide.command("stock_install", f"/wheel/{wheel.name}", "/libraries", mounts=mounts)
    file, *results = json.loads(subprocess.check_output(command).splitlines()[-1])
    assert "site-packages" in file
    assert results == ["contradiction", True, 400]


def test_the_dependencies_are_exactly_what_the_package_imports():
    imported = set()
    for file in (CHECKOUT / "py").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [x.name for x in node.names]
                imported |= {name.partition(".")[0] for name in names}
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w-]+", line)[0].replace("-", "_") for line in project["dependencies"]}
    declared = {name.removesuffix("_py") for name in declared}  # markdown-it-py is imported as markdown_it
    assert imported - sys.stdlib_module_names - {"follows", "js", "pyodide"} == declared


def test_results_and_errors_come_back_from_worker_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(follows.judge, *PAIR).result() == follows.judge(*PAIR)
        assert pool.submit(follows.evaluate, "rte2-dev", "alignment").result().pairs == 400
        assert pool.submit(follows.check, *PAIR, "features").result() == follows.check(*PAIR, "features")
        with pytest.raises(follows.FollowsError, match="no method"):
            pool.submit(follows.judge, *PAIR, "magic").result()


def test_no_pattern_has_a_possessive_group_which_early_python_3_11_matches_wrongly():
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")
    sources = [*CHECKOUT.glob("py/**/*.py"), *CHECKOUT.glob("tools/**/*.py")]
    assert [file.name for file in sources if possessive.search(file.read_text("utf-8"))] == []
