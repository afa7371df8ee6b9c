"""The browsers that tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tools.site.cache import CHECKOUT

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FIREFOXES = ("firefox-esr", "firefox")
_DOWNLOADS = CHECKOUT / ".cache" / "browsers"


def _find(setting: str, names: tuple[str, ...]) -> str | None:
    if named := os.environ.get(setting):
        return shutil.which(named) or named
    return next(filter(None, map(shutil.which, names)), None)


def _downloaded_chromium() -> str | None:
    record = _DOWNLOADS / "chromium.txt"
    return record.read_text("utf-8") if record.exists() else None


def _may_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def _apt_install(*packages: str) -> None:
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)


def _install_chromium() -> None:
    """Playwright's, into the checkout; or, where that download fails and we may use apt, Debian's."""
    print("There is no Chromium on PATH or in FOLLOWS_CHROMIUM, so one will be installed.", flush=True)
    os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(_DOWNLOADS)
    playwright = [sys.executable, "-m", "playwright"]
    if subprocess.run([*playwright, "install", "--no-shell", "chromium"], check=False).returncode == 0:
        if _may_use_apt():
            subprocess.run([*playwright, "install-deps", "chromium"], check=False)
        with sync_playwright() as driver:
            Path(_DOWNLOADS, "chromium.txt").write_text(driver.chromium.executable_path, "utf-8")
    elif _may_use_apt():
        _apt_install("chromium", "fonts-liberation")


def chromium() -> str:
    """The path of a Chromium, which is installed if there is none."""
    if not (_find("FOLLOWS_CHROMIUM", _CHROMIUMS) or _downloaded_chromium()):
        _install_chromium()
    found = _find("FOLLOWS_CHROMIUM", _CHROMIUMS) or _downloaded_chromium()
    return found or sys.exit(
        "Chromium could not be installed. Put one on PATH, or name it in FOLLOWS_CHROMIUM."
    )


def chromium_options() -> dict[str, Any]:
    """Arguments for Playwright's `chromium.launch`."""
    return {"executable_path": chromium(), "args": ["--disable-gpu", "--disable-quic"]}


def firefox_options() -> dict[str, Any] | None:
    """Arguments for Playwright's `firefox.launch`, if there is a Firefox or Debian's can be installed."""
    if not _find("FOLLOWS_FIREFOX", _FIREFOXES) and _may_use_apt():
        _apt_install("firefox-esr")
    found = _find("FOLLOWS_FIREFOX", _FIREFOXES)
    return {"channel": "moz-firefox", "executable_path": found} if found else None


if __name__ == "__main__":
    print(chromium())
