"""The table of docs/speed.md."""

import os
import platform
import re
from collections.abc import Sequence
from importlib.metadata import version

from tools.bench.measure import Row

HEAD = "| What | Follows | Baseline | Result | Target | Met |\n|---|---|---|---|---|---|"
_TABLE = re.compile(rf"(?<={re.escape(HEAD)}\n)(?:\|.*\n)*")
_MACHINE = re.compile(r"^Measured on .*$", re.MULTILINE)


def machine(runs: int) -> str:
    libraries = ", ".join(
        f"{name} {version(name)}" for name in ("NumPy", "gensim", "Biopython", "onnxruntime")
    )
    system = f"{os.cpu_count()} cores ({platform.system()}, {platform.machine()})"
    repeated = f" Each row is the worst of {runs} runs." if runs > 1 else ""
    return f"Measured on {system} with Python {platform.python_version()}, {libraries}.{repeated}"


def rewritten(page: str, rows: Sequence[Row], whole: bool, measured_on: str) -> str:
    """The page with these rows in its table. Unless they are the `whole` table, its other rows stay."""

    def merged(table: re.Match[str]) -> str:
        lines = {} if whole else {line.split("|")[1].strip(): line for line in table[0].splitlines()}
        lines |= {row.what: row.markdown() for row in rows}
        return "".join(f"{line}\n" for line in lines.values())

    return _MACHINE.sub(measured_on, _TABLE.sub(merged, page, count=1))
