"""The site's HTML, CSS and JavaScript, which Vite builds."""

import base64
import hashlib
import html
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

from follows.resources.disk import open_resources
from tools.site.cache import CACHE, CHECKOUT, cached, files_under, fingerprint
from tools.site.modules import module_source, write_modules

_CONFIGURATION = (CHECKOUT / "vite.config.mjs", CHECKOUT / "package-lock.json")
_PYTHON_CLIENT = CHECKOUT / "web" / "src" / "python"
_SANDBOX_FRAME = CHECKOUT / "web" / "src" / "workbench" / "frame.js"


def _vite(mode: str, out: Path, built: Path | None = None) -> None:
    vite = CHECKOUT / "node_modules" / "vite" / "bin" / "vite.js"
    environment = os.environ | {"FOLLOWS_BUILT": built.as_posix() if built else ""}
    command = ["node", str(vite), "build", "--mode", mode, "--outDir", str(out)]
    with FileLock(CACHE / "vite.lock"):  # Vite allows one build of a project at a time
        subprocess.run(command, cwd=CHECKOUT, env=environment, check=True)


def _digest(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def worker_script(mode: str) -> bytes:
    folder = cached(mode, [_PYTHON_CLIENT, *_CONFIGURATION], lambda out: _vite(mode, out))
    return (folder / "script.js").read_bytes()


def _precomputed(pack: Path, model: Path | None) -> Path:
    def compute(folder: Path) -> None:
        from follows.browser import check, gallery

        resources = open_resources(pack, model)
        document = check.example(resources, ["features", "neural"] if model else ["features"])
        write_modules(folder, gallery.precomputed(resources, model is not None) | {"document": document})

    inputs = [CHECKOUT / "py", pack, Path(__file__).with_name("modules.py")]
    return cached("precomputed", [*inputs, model / "manifest.json" if model else ""], compute)


def _sealed(page: str, site: Path, address: str) -> str:
    """index.html with the hashes of its inline parts in its policy, and of its files on their tags."""
    page = re.sub(r"\n +", "\n", page)
    for tag in ("script", "style"):
        parts = re.findall(f"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
        if tag == "script":  # the workbench's frame inherits the policy
            parts.append(_SANDBOX_FRAME.read_text("utf-8"))
        page = page.replace(f"{{{tag}}}", " ".join(f"'{_digest(part.encode())}'" for part in parts))

    def with_integrity(match: re.Match[str]) -> str:
        return f'{match[0]} integrity="{_digest((site / match[1]).read_bytes())}"'

    page = re.sub(r'(?:src|href)="\./(assets/[^"]+\.(?:js|css))"', with_integrity, page)
    return page.replace("{address}", html.escape(f"{address.rstrip('/')}/") if address else "")


def write_page(site: Path, pack: Path, model: Path | None, description: object, address: str) -> None:
    """`description` is what web/src/python/site.ts reads; `address` is where the site will be published."""
    with tempfile.TemporaryDirectory() as scratch:
        built = shutil.copytree(_precomputed(pack, model), Path(scratch, "built"))
        (built / "site.js").write_text(module_source(description), "utf-8")
        _vite("page", site, built)
        index = site / "index.html"
        index.write_text(_sealed(index.read_text("utf-8"), site, address), "utf-8", newline="\n")
        shell = [
            {
                "url": file.relative_to(site).as_posix(),
                "revision": fingerprint([file]),
            }
            # Hosts and proxies may add to a page, but to nothing else.
            | ({} if file == index else {"integrity": _digest(file.read_bytes())})
            for file in files_under(site)
            if file.name != "preview.png"
        ]
        (built / "shell.js").write_text(module_source(shell), "utf-8")
        _vite("service-worker", Path(scratch, "out"), built)
        shutil.copyfile(Path(scratch, "out", "script.js"), site / "service-worker.js")
