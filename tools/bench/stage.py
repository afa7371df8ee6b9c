"""What the browser's rows share: Chromium, the built site and the stock recipe, each made on first use."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from follows.resources.disk import PACKAGE_DATA, default_pack
from tools.bench.host import Host
from tools.browsers import chromium_options
from tools.site import pyodide
from tools.site.build import build
from tools.site.cache import CHECKOUT

_HERE = Path(__file__).parent
_PATIENCE_MS = 120_000
_UNPACK = """async () => pyodide.unpackArchive(await (await fetch("follows.zip")).arrayBuffer(), "zip")"""


class Stage(ExitStack):
    def __init__(self, built: Path | None) -> None:
        super().__init__()
        self._built = built

    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory()))

    @cached_property
    def browser(self) -> Browser:
        return self.enter_context(self.enter_context(sync_playwright()).chromium.launch(**chromium_options()))

    @cached_property
    def site(self) -> Path:
        if self._built:
            return self._built.absolute()
        build(site := self.folder(), default_pack())
        return site

    @cached_property
    def stock(self) -> Path:
        """npm's Pyodide as it comes, with the wheels of NumPy and micropip, and an archive of our code."""
        folder = self.folder()
        shutil.copytree(pyodide.RUNTIME, folder, dirs_exist_ok=True)
        shutil.copyfile(_HERE / "stock.html", folder / "index.html")
        for wheel in self._wheels.values():
            shutil.copy(wheel, folder)
        with zipfile.ZipFile(folder / "follows.zip", "w") as archive:
            for inside, source, pattern in (
                ("follows", CHECKOUT / "py" / "follows", "*.py"),
                ("follows/data", PACKAGE_DATA, "*.*"),
                ("follows/data/vectors", default_pack(), "*.*"),
                ("tools/bench", _HERE, "*.py"),
            ):
                for file in source.rglob(pattern):
                    archive.write(file, f"{inside}/{file.relative_to(source).as_posix()}")
        return folder

    @cached_property
    def _wheels(self) -> dict[str, Path]:
        return {name: pyodide.wheels()[name] for name in ("numpy", "micropip")}

    def import_numpy(self, page: Page, url: str) -> float:
        """Follow the stock recipe, and give the seconds that it took."""
        page.goto(f"{url}?{urlencode({name: wheel.name for name, wheel in self._wheels.items()})}")
        return float(wait_for(page, "window.imported")) / 1000

    @contextmanager
    def python(self) -> Iterator[Page]:
        """A page whose `pyodide` can import Follows and the benchmark."""
        with Host(self.stock) as host, self.visitor() as page:
            self.import_numpy(page, host.url)
            page.evaluate(_UNPACK)
            yield page

    @contextmanager
    def visitor(self) -> Iterator[Page]:
        """A page with empty caches and storage."""
        with self.browser.new_context(viewport={"width": 1366, "height": 900}) as context:
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(path=_HERE / "watch.js")
            yield context.new_page()


def wait_for(page: Page, expression: str) -> float:
    """The expression's value, once it is truthy. Asking seldom leaves the processor to the page."""
    for _ in range(_PATIENCE_MS // 50):
        if value := page.evaluate(f"() => {expression}"):
            return float(value)
        page.wait_for_timeout(50)
    raise TimeoutError(f"The page never got to {expression}.")
