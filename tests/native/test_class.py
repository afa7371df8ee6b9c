"""The notebook runs with its answers, and the lesson's links name things that exist."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qsl

import nbformat

from follows.datasets import DATASETS
from follows.gallery import EXAMPLES
from follows.methods import METHODS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_notebook_runs_and_its_three_answers_hold():
    notebook = nbformat.read(DOCS / "class.ipynb", 4)
    nbformat.validate(notebook)
    names, answers = {}, 0
    for cell in notebook.cells:
        fenced = re.findall(r"```python\n(.*?)```", cell.source, re.DOTALL)
        answers += len(fenced)
        for code in [cell.source] if cell.cell_type == "code" else fenced:
            exec(compile(code, cell.id, "exec"), names)
    assert answers == 3


def test_the_lessons_links_name_what_exists():
    exists = {
        "example": {example.id for example in EXAMPLES}.__contains__,
        "show": METHODS.__contains__,
        "data": DATASETS.__contains__,
        "starter": lambda name: find_spec(f"follows.starters.{name}"),
    }
    links = re.findall(r"localhost:8000/#(\S+?)\)", (DOCS / "class.md").read_text("utf-8"))
    named = [(key, value) for link in links for key, value in parse_qsl(link) if key in exists]
    assert len(named) > 10 and [(key, value) for key, value in named if not exists[key](value)] == []
