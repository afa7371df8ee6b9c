"""Installs the wheel into a stock Pyodide with micropip, as a JupyterLite user would, and uses it."""

import json
import sys
import zipfile
from importlib import import_module, invalidate_caches
from pathlib import Path
from sysconfig import get_path


async def main(wheel: str, libraries: str) -> None:
    wheels = sorted(Path(libraries).glob("*.whl"))
    for micropip in Path(libraries).glob("micropip-*.whl"):
        zipfile.ZipFile(micropip).extractall(get_path("purelib"))
        wheels.remove(micropip)
    invalidate_caches()
    install = import_module("micropip").install
    await install([f"emfs:{path}" for path in wheels], deps=False)
    # With no index to ask, a dependency that a browser cannot have fails the install.
    await install(f"emfs:{wheel}", index_urls=["emfs:/no-index"])
    sys.path.remove("/checkout")

    import follows

    judgement = follows.judge("The shop is not open.", "The shop is open.")
    pairs = follows.evaluate("rte2-dev", "alignment").pairs
    print(json.dumps([follows.__file__, judgement.verdict, "<svg" in judgement._repr_html_(), pairs]))
