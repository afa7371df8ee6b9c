"""Pyodide at build time: its wheels, and running our own scripts in it under Node."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.site.cache import CHECKOUT, cached

RUNTIME = CHECKOUT / "node_modules" / "pyodide"
_TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def wheels(requirements: str = "browser.txt") -> dict[str, Path]:
    """The WebAssembly wheels of a file in requirements/, by the name that their file starts with."""
    pins = CHECKOUT / "requirements" / requirements

    def download(folder: Path) -> None:
        print(f"Downloading the wheels of requirements/{requirements}")
        options = ("--quiet", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check", *_TARGET)
        subprocess.run(
            [sys.executable, "-m", "pip", "download", *options, "-r", pins, "-d", folder], check=True
        )

    folder = cached("wheels", [pins, *_TARGET], download)
    return {wheel.name.partition("-")[0]: wheel for wheel in sorted(folder.glob("*.whl"))}


def command(module: str, *arguments: str, mounts: Mapping[str, Path]) -> list[str]:
    """The command that runs `main(*arguments)` of a module in tools/wasm, with folders mounted."""
    folders = [f"{inside}={outside}" for inside, outside in {"/checkout": CHECKOUT, **mounts}.items()]
    return ["node", str(CHECKOUT / "tools" / "wasm" / "run.mjs"), *folders, "--", module, *arguments]
