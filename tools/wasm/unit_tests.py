"""Installs the package's dependencies and pytest with micropip, and runs the unit tests."""

import os
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile


async def main(*arguments: str) -> int:
    wheels = {wheel.name.partition("-")[0]: wheel for wheel in Path("/wheels").glob("*/*.whl")}
    with ZipFile(wheels.pop("micropip")) as installer:
        installer.extractall("/installer")
    sys.path += ["/installer", "/checkout/py"]
    await import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels.values()], deps=False)
    if Path("/data").is_dir():
        os.environ["FOLLOWS_DATA"] = "/data"
    os.chdir("/checkout")
    return int(import_module("pytest").main(["-p", "no:cacheprovider", "--capture=sys", *arguments]))
