"""Refit thresholds and weights: `python -m tools.fit [METHOD ...] [--vectors DIR]`.

The package's weights are fitted on the default pack. Another pack gets only what depends on its vectors.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from follows.errors import FollowsError
from follows.resources import FITTED_TO_THE_PACK, Resources
from follows.resources.disk import PACKAGE_DATA, default_pack, open_resources

# Each builds on what those before it have written.
ORDER = ("bag-of-words", "lexical", "crossing", "features", "neural", "support")


def refit(pack: Path, names: Sequence[str] = ORDER) -> None:
    for name in sorted(names, key=ORDER.index):
        if name not in FITTED_TO_THE_PACK and pack.resolve() != default_pack().resolve():
            print(f"Not refitted: the weights of {name} come with the package.")
            continue
        # Fresh resources, since decoded ones would keep the weights that the last step replaced.
        resources = Resources(open_resources(pack).read)
        fitted = import_module(f"tools.fit.{name.replace('-', '_')}").fit(resources)
        path = (pack / "fitted" if name in FITTED_TO_THE_PACK else PACKAGE_DATA / "weights") / f"{name}.json"
        path.parent.mkdir(exist_ok=True)
        content = json.dumps({"pack": resources.vectors.id, **fitted}, indent=1, ensure_ascii=False)
        path.write_bytes(f"{content}\n".encode())
        print(f"Fitted {name}: {path}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run fit --", description="Refit thresholds and weights.")
    parser.add_argument(
        "methods", nargs="*", metavar="METHOD", help=f"any of {', '.join(ORDER)} (default: all)"
    )
    parser.add_argument("--vectors", type=Path, default=default_pack(), metavar="DIR", help="the pack to fit")
    arguments = parser.parse_args()
    if unknown := set(arguments.methods) - set(ORDER):
        parser.error(f"cannot fit {', '.join(sorted(unknown))}; choose from {', '.join(ORDER)}")
    try:
        refit(arguments.vectors, arguments.methods or ORDER)
    except FollowsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
