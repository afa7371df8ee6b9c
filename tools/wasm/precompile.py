"""Turns source into the bytecode of Pyodide's Python, which spares every visitor the compiling."""

import marshal
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def compile_in_place(folder: Path, optimize: int) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
        # With no source beside it, the twelve bytes that would date it are never looked at.
        source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        source.unlink()


def main(folder: str) -> None:
    """For other people's libraries, whose docstrings the page has no use for."""
    for source in list(Path(folder).rglob("*.py")):
        module = ".".join(source.relative_to(folder).with_suffix("").parts)
        if FrozenImporter.find_spec(module):  # the interpreter has it built in
            source.unlink()
    compile_in_place(Path(folder), optimize=2)
