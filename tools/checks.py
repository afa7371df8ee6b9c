"""`npm test`: every check, two at a time. `npm test -- pyodide -k tokens` runs one, with arguments."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from tools.browsers import chromium
from tools.site import pyodide
from tools.site.cache import CHECKOUT

Command = list[str]

_PYTEST = [sys.executable, "-m", "pytest", "-q"]


def _node(package: str, script: str, *arguments: str) -> Command:
    return ["node", str(CHECKOUT / "node_modules" / package / script), *arguments]


def _unit_tests_in_pyodide() -> Command:
    mounts = {
        f"/wheels/{pins}": pyodide.wheels(pins)[wheel].parent
        for pins, wheel in (("browser.txt", "numpy"), ("browser-test.txt", "pytest"))
    }
    if (data := os.environ.get("FOLLOWS_DATA")) and Path(data).is_dir():
        mounts["/data"] = Path(data).absolute()
    return pyodide.command("unit_tests", "-q", "tests/unit", mounts=mounts)


def checks() -> dict[str, Command]:
    """The longest come first, so that neither core is left with one of them at the end."""
    return {
        "e2e": [*_PYTEST, "tests/e2e"],
        "native": [*_PYTEST, "tests/native"],
        "pyodide": _unit_tests_in_pyodide(),
        "unit": [*_PYTEST, "tests/unit"],
        "mypy": [sys.executable, "-m", "mypy"],
        "vitest": _node("vitest", "vitest.mjs", "run"),
        "tsc": [sys.executable, "-m", "tools.typescript"],
        "imports": [
            sys.executable,
            "-c",
            "from importlinter.cli import lint_imports_command as lint; lint()",
        ],
        "biome": _node("@biomejs/biome", "bin/biome", "check", "--error-on-warnings"),
        "ruff": [sys.executable, "-m", "ruff", "check"],
        "format": [sys.executable, "-m", "ruff", "format", "--check"],
    }


def _run(name: str, command: Command) -> tuple[bool, str]:
    started = time.monotonic()
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        passed = subprocess.run(command, stdout=log, stderr=log, check=False).returncode == 0
        log.seek(0)
        heading = f"=== {name} {'passed' if passed else 'FAILED'} in {time.monotonic() - started:.0f} s"
        return passed, f"{heading}\n{log.read().strip()}\n"


def main(arguments: list[str]) -> int | str:
    commands = checks()
    if arguments and arguments[0] not in commands:
        return f"There is no check {arguments[0]!r}; choose from {', '.join(commands)}."
    os.chdir(CHECKOUT)
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    if arguments:
        return subprocess.run([*commands[arguments[0]], *arguments[1:]], check=False).returncode
    os.environ["FOLLOWS_CHROMIUM"] = chromium()
    print(f"Running {', '.join(commands)}.\n")
    failed = []
    with ThreadPoolExecutor(max_workers=2) as pool:
        runs = {pool.submit(_run, name, command): name for name, command in commands.items()}
        for run in as_completed(runs):
            passed, report = run.result()
            print(report)
            failed += [] if passed else [runs[run]]
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return len(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
