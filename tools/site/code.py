"""The Python that the site ships, as bytecode, split by the stage of start-up that first imports it."""

import json
import shutil
import subprocess
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

from follows.browser.arrivals import LIBRARY
from tools.site import pyodide
from tools.site.cache import CHECKOUT, cached, files_under

STANDARD_LIBRARY = "/lib/python3.14"
SITE_PACKAGES = f"{STANDARD_LIBRARY}/site-packages"
PACKAGE = CHECKOUT / "py" / "follows"
_SCRIPTS = CHECKOUT / "tools" / "wasm"

# Pasted text decides whether Markdown is read, and what is fetched must not depend on that.
_FOR_EVERYONE = ("numpy", "micropip", "markdown_it_py", "mdurl")
# Terminals, servers, debuggers, tests and headers: nothing that runs in the page can want them.
_UNUSED = (
    *("_pyrepl/*", "wsgiref/*", "xmlrpc/*", "multiprocessing/*", "unittest/mock.py", "pydoc.py"),
    *("pdb.py", "bdb.py", "doctest.py", "pickletools.py", "mailbox.py", "imaplib.py", "smtplib.py"),
    *("*/tests/*", "*_tests.cpython*", "*/include/*", "numpy/_core/lib/*", "numpy/random/lib/*"),
    *("numpy/f2py/*", "numpy/testing/*", "numpy/_pyinstaller/*", "*/_examples/*", "*.dist-info/*"),
    *("importlib/_bootstrap*", "*.pyi", "*.pxd", "*/"),
)


def module_name(path: str) -> str | None:
    """The module that a file in Pyodide's file system is, if it is one."""
    if not path.endswith((".pyc", ".so")):
        return None
    inside = path.removeprefix(SITE_PACKAGES).removeprefix(STANDARD_LIBRARY)
    return inside[1:].partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _libraries() -> Path:
    wheels = pyodide.wheels()
    archives = {
        pyodide.RUNTIME / "python_stdlib.zip": "",
        **{wheels[name]: "site-packages" for name in _FOR_EVERYONE},
    }

    def precompile(folder: Path) -> None:
        print("Compiling the standard library and NumPy for Pyodide")
        for archive, place in archives.items():
            with ZipFile(archive) as source:
                used = [name for name in source.namelist() if not any(fnmatch(name, no) for no in _UNUSED)]
                source.extractall(folder / place, used)
        subprocess.run(pyodide.command("precompile", "/out", mounts={"/out": folder}), check=True)

    return cached("libraries", [*archives, *_UNUSED, _SCRIPTS / "precompile.py"], precompile)


def _product(libraries: Path, pack: Path) -> Path:
    def precompile_and_trace(folder: Path) -> None:
        # The data folder's files travel in bundles of their own.
        shutil.copytree(
            PACKAGE, folder / "py" / "follows", ignore=shutil.ignore_patterns("__pycache__", "data")
        )
        mounts = {"/out": folder, "/libraries": libraries / "site-packages", "/pack": pack}
        arguments = ("/out/py", "/libraries", "/pack", "/out/stages.json")
        subprocess.run(pyodide.command("trace", *arguments, mounts=mounts), check=True)

    inputs = (PACKAGE, libraries.name, _SCRIPTS / "trace.py", _SCRIPTS / "precompile.py")
    return cached("product", inputs, precompile_and_trace)


def _read(folder: Path, place: str) -> dict[str, bytes]:
    return {
        f"{place}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files_under(folder)
    }


def split_code(pack: Path) -> dict[str, dict[str, bytes]]:
    """Files by bundle: one for each stage of tools/wasm/trace.py, then "views" and `LIBRARY`."""
    libraries = _libraries()
    product = _product(libraries, pack)
    stages: dict[str, list[str]] = json.loads((product / "stages.json").read_text())
    first_use = {module: stage for stage in reversed(stages) for module in stages[stage]}
    bundles: dict[str, dict[str, bytes]] = {name: {} for name in (*stages, "views", LIBRARY)}
    for path, content in _read(libraries, STANDARD_LIBRARY).items():
        bundles[first_use.get(module_name(path) or "", LIBRARY)][path] = content
    for path, content in _read(product / "py", SITE_PACKAGES).items():
        # No import warns of a data file's use, so those all come first.
        module = module_name(path)
        bundles[first_use.get(module, "views") if module else "follows"][path] = content
    return bundles
