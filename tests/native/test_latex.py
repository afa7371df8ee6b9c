"""The LaTeX export, compiled by each engine that is installed."""

import shutil
import subprocess

import pytest

import follows
from follows.render.latex import alignment_latex

TEXT = (
    "The report says that the α particle of 5 µm ≈ ΑΩ Ελλάδα is in Москва, Київ and объём, and that "
    "Zoë’s naïve café in Łódź, Þórshöfn and Việt "
    "has the ﬁrst ½ of x² at −5 with a co\u00adop of 日本 and 🦊 ☀."
)


@pytest.fixture(scope="module")
def table():
    return alignment_latex(follows.judge(TEXT, "The β particle is in Москва.", method="alignment"))


def test_letters_are_spelled_with_what_every_tex_has(table):
    for spelling in (
        r"{$\alpha$}",
        r"{$\mu$m}",
        r"{Zo\"{e}}",
        "{first}",
        r"{${1\over 2}$}",
        r"{x\textsuperscript{2}}",
        "{[}U+65E5]",
    ):
        assert spelling in table


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex", "lualatex"])
def test_any_script_compiles_with_no_package_and_loses_no_letter(table, engine, tmp_path):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    document = (
        rf"\documentclass{{article}}\begin{{document}}\tracinglostchars=3 {table} {table}\end{{document}}"
    )
    (tmp_path / "table.tex").write_text(document, "utf-8")
    command = [engine, "-halt-on-error", "-interaction=batchmode", "table.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False, timeout=120)
    log = (tmp_path / "table.log").read_text("utf-8", "replace")
    assert done.returncode == 0 and "Missing character" not in log, log[-1500:]
