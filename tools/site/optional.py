"""What the site includes when the build can get it: the downloaded data sets and the neural model."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from follows.datasets import DATASETS, fetch
from follows.errors import FollowsError
from follows.resources.network.install import model_folder


class Optional(NamedTuple):
    datasets: list[str]
    dataset_files: dict[str, bytes]
    model: Path | None
    missing: dict[str, str]
    """Why a data set, or "neural", is not there, and how to add it."""


def gather(model: Path | None, neural: bool) -> Optional:
    """Asks for everything at once, so that a machine with no network waits only once."""
    wanted = {data.name: (*data.files, *data.licence_files) for data in DATASETS.values() if data.on_site}
    with ThreadPoolExecutor(max_workers=8) as pool:
        network = pool.submit(model_folder, model) if neural else None
        fetches = {path: pool.submit(fetch, path) for path in sorted(set().union(*wanted.values()))}

    files: dict[str, bytes] = {}
    missing: dict[str, str] = {}
    # Visitors read these reasons, so the paths of the machine that built the site stay out of them.
    for name, paths in wanted.items():
        try:
            files |= {path: fetches[path].result().read_bytes() for path in paths}
        except FollowsError as error:
            print(error)
            missing[name] = (
                "It could not be downloaded when this site was built. To add it, build again with a network, "
                "or with FOLLOWS_DATA naming a folder that holds its files."
            )
    folder = None
    try:
        folder = network.result() if network else None
    except FollowsError as error:
        if model:
            raise
        print(error)
    if folder is None:
        missing["neural"] = (
            "The model was not downloaded when this site was built. To add it, build again with the "
            "Hugging Face hub in reach, or with --model naming a folder that holds it."
        )
    return Optional([name for name in wanted if name not in missing], files, folder, missing)
