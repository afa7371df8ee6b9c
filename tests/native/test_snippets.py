"""Runs the manual. A page's snippets run in order in one empty folder, and its Python shares its names."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from follows.datasets import DatasetUnavailable

CHECKOUT = Path(__file__).parents[2]
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
SHELLS = ("sh", "bash", "shell", "console", "")
FOLLOWS = re.compile(r"(^|[|;$] |-m )follows ", re.MULTILINE)
# Installing and building have tests of their own.
SETTING_UP = re.compile(r"^(npm|npx|pip|git|cd|python3? -m (pip|venv|tools))\b.*\n", re.MULTILINE)
OUT_OF_REACH = re.compile("FOLLOWS_DATA|FOLLOWS_MODEL")


def snippets(document):
    for _, language, code in FENCE.findall(document.read_text("utf-8")):
        code = textwrap.dedent(code)
        if language == "console":
            code = "".join(re.findall(r"^\$ (.*\n)", code, re.MULTILINE))
        if language in ("python", "pycon") or (language in SHELLS and FOLLOWS.search(code)):
            yield language, code


def run_shell(code):
    script = (
        f'python() {{ "$PYTHON" "$@"; }}\nfollows() {{ python -m follows "$@"; }}\n{SETTING_UP.sub("", code)}'
    )
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        env=os.environ | {"PYTHON": sys.executable},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode and OUT_OF_REACH.search(done.stderr):
        raise DatasetUnavailable(done.stderr)
    assert done.returncode == 0, f"{code}\n{done.stderr}"


def run_python(code, names, document):
    if ">>> " not in code:
        exec(compile(code, document.name, "exec"), names)
        return
    test = doctest.DocTestParser().get_doctest(code, names, document.name, document.name, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(test, clear_globs=False).failed == 0
    names.update(test.globs)


DOCUMENTS = [
    document
    for document in [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
    if any(snippets(document))
]


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.name)
def test_every_snippet_runs(document, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    names, missing = {"__name__": "snippet"}, []
    for language, code in snippets(document):
        try:
            run_shell(code) if language in SHELLS else run_python(code, names, document)
        except ValueError as error:
            if not OUT_OF_REACH.search(str(error)):
                raise
            missing.append(str(error))
    if missing:
        pytest.skip(f"The other snippets ran. {missing[0]}")


def test_the_example_of_adding_a_method_registers_and_runs(tmp_path):
    package = shutil.copytree(CHECKOUT / "py" / "follows", tmp_path / "follows")
    (_, module), (_, entry) = snippets(CHECKOUT / "docs" / "architecture.md")
    (package / "methods" / "overlap.py").write_text(module)
    registry = package / "methods" / "__init__.py"
    registry.write_text(
        f"{registry.read_text('utf-8')}\nMETHODS['overlap'] = {entry.splitlines()[-1]}", "utf-8"
    )
    command = [
        "judge",
        "A dog ran home.",
        "A dog ran off.",
        "-m",
        "overlap",
        "--vectors",
        CHECKOUT / "vectors",
    ]
    printed = subprocess.check_output([sys.executable, "-m", "follows", *command], cwd=tmp_path, text=True)
    assert "0.750, above 0.7" in printed
