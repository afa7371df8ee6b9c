"""Measure Follows beside its baselines: `npm run bench -- [PART ...] [--write]`."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from tools.bench import native, running, table, visits
from tools.bench.measure import Row
from tools.bench.stage import Stage
from tools.site.cache import CHECKOUT

PARTS: dict[str, Callable[[Stage], Iterator[Row]]] = {
    "landing": visits.landing,
    "cold": visits.cold,
    "slow-line": visits.slow,
    "second-visit": visits.second,
    "typing": running.keystrokes,
    "browser": running.throughput,
    "native": lambda _: native.throughput(),
    "process": lambda _: native.process(),
    "scaling": lambda _: native.scaling(),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run bench --", description="Measure speed beside baselines.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--write", action="store_true", help="put the rows in docs/speed.md")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is built already")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")
    rows: list[Row] = []
    with Stage(arguments.site) as stage, threadpool_limits(1):
        for name in arguments.parts or PARTS:
            for row in PARTS[name](stage):
                print(row.markdown() if rows else f"\n{table.HEAD}\n{row.markdown()}", flush=True)
                rows.append(row)
    print(f"\n{table.machine()}")
    if arguments.write:
        page = CHECKOUT / "docs" / "speed.md"
        page.write_bytes(table.rewritten(page.read_text("utf-8"), rows, not arguments.parts).encode())


if __name__ == "__main__":
    main()
