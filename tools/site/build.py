"""Puts the site together."""

import shutil
import tempfile
from pathlib import Path

from follows.errors import FollowsError
from follows.resources.disk import open_resources
from tools.site.cache import CHECKOUT
from tools.site.contents import site_bundles
from tools.site.optional import gather
from tools.site.page import write_page

_CREDITS = ("LICENSE", "NOTICE")


def build(out: Path, pack: Path, model: Path | None = None, neural: bool = True, address: str = "") -> None:
    """Build the site in `out`, in place of an earlier build, which stays if this one fails."""
    if out.exists() and (out.is_file() or any(out.iterdir())) and not (out / "bundles").is_dir():
        raise FollowsError(f"{out} is not a built site and would be overwritten; name another folder.")
    open_resources(pack)  # refuses a folder that is not a pack
    optional = gather(model, neural)
    bundles = site_bundles(pack, optional)
    description = {
        "bundles": [[bundle.file.stem, bundle.size, bundle.stage, bundle.single] for bundle in bundles],
        "datasets": optional.datasets,
        "missing": [{"name": name, "reason": reason} for name, reason in optional.missing.items()],
    }
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        write_page(site, pack, optional.model, description, address)
        # Other files in the folder, such as a CNAME, are its owner's.
        for folder in ("assets", "bundles"):
            shutil.rmtree(out / folder, ignore_errors=True)
        (out / "bundles").mkdir(parents=True)
        for bundle in bundles:
            shutil.copyfile(bundle.file, out / "bundles" / bundle.file.name)
        shutil.copytree(site, out, dirs_exist_ok=True)
    for name in _CREDITS:
        if (CHECKOUT / name).exists():
            shutil.copyfile(CHECKOUT / name, out / f"{name}.txt")

    for name, reason in optional.missing.items():
        print(f"Built without {name}. {reason}")
    first = sum(bundle.size for bundle in bundles if bundle.stage == "first")
    total = sum(bundle.size for bundle in bundles)
    print(f"Built {out}: {first / 1e6:.1f} MB before a first verdict, {total / 1e6:.1f} MB in all.")
