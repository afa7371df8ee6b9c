"""Measure Follows beside its baselines: `npm run bench -- [PART ...] [--runs N] [--write]`."""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from tools.bench import memory, native, network, running, table, visits
from tools.bench.measure import Row, worst
from tools.bench.stage import Stage
from tools.site.cache import CHECKOUT

PARTS: dict[str, Callable[[Stage], Iterator[Row]]] = {
    "landing": visits.landing,
    "cold": visits.cold,
    "slow-line": visits.slow,
    "second-visit": visits.second,
    "typing": running.keystrokes,
    "workbench": running.workbench,
    "browser": running.throughput,
    "network": network.speed,
    "rounding": lambda _: network.rounding(),
    "memory": memory.peak,
    "native": lambda _: native.throughput(),
    "process": lambda _: native.process(),
    "scaling": lambda _: native.scaling(),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run bench --", description="Measure speed beside baselines.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--runs", type=int, default=1, metavar="N", help="give each row's worst of N runs")
    parser.add_argument("--write", action="store_true", help="put the rows in docs/speed.md")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is built already")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")
    rows: list[Row] = []
    with Stage(arguments.site) as stage, threadpool_limits(1):
        for name in [*(arguments.parts or PARTS)] * arguments.runs:
            for row in PARTS[name](stage):
                print(row.markdown(), file=sys.stderr, flush=True)
                rows.append(row)
    rows, machine = worst(rows), table.machine(arguments.runs)
    print("", table.HEAD, *(row.markdown() for row in rows), "", machine, sep="\n")
    if arguments.write:
        page = CHECKOUT / "docs" / "speed.md"
        page.write_bytes(
            table.rewritten(page.read_text("utf-8"), rows, not arguments.parts, machine).encode()
        )


if __name__ == "__main__":
    main()
