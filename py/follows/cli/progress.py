"""A progress bar, for a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(
    count: Callable[[], int | None], unit: str = "pairs"
) -> Iterator[Callable[[int, str], None]]:
    """Gives a function that takes the number of pairs done so far, and their output to print."""
    if not sys.stderr.isatty():
        yield lambda done, output: print(output, end="", flush=True)
        return
    from tqdm import tqdm

    with tqdm(total=count(), unit=f" {unit}", leave=False, dynamic_ncols=True) as bar:

        def advance(done: int, output: str) -> None:
            bar.update(done - bar.n)
            if output:
                with tqdm.external_write_mode():
                    print(output, end="", flush=True)

        yield advance
