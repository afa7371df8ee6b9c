"""Build a vector pack: `npm run vectors -- SOURCE`."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from follows.errors import FollowsError
from follows.methods import METHODS
from follows.resources.disk import default_pack, open_resources
from follows.resources.network.install import download
from follows.text import tokens
from tools.fit.__main__ import ORDER, refit
from tools.results import FOR_ANY_PACK, measure, write_accuracy
from tools.vectors.build import select_rows
from tools.vectors.corpora import kept_texts
from tools.vectors.embeddings import REPOSITORY, REVISION, read_embeddings
from tools.vectors.estimates import worth_estimating
from tools.vectors.pack import write_pack
from tools.vectors.report import report
from tools.vectors.sources import DOWNLOADS, open_source

BUDGET = 66_000
BITS = 6


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="npm run vectors --", description="Reduce word vectors to a pack.")
    add = parser.add_argument
    add(
        "source",
        metavar="SOURCE",
        help="a word2vec file (binary or text, gzipped or not), a gensim model that you trust, "
        f"NLTK's data folder, or a name to download: {', '.join(DOWNLOADS)}",
    )
    add(
        "--out",
        type=Path,
        default=default_pack(),
        metavar="DIR",
        help="default: replace the pack in vectors/",
    )
    add(
        "--budget",
        type=int,
        default=BUDGET,
        metavar="ROWS",
        help="default: %(default)s; kept words may pass it",
    )
    add("--keep", type=Path, action="append", default=[], metavar="FILE", help="keep this text file's words")
    add("--bits", type=int, choices=range(2, 9), default=BITS, help="bits a value (default: %(default)s)")
    add("--no-estimates", action="store_true", help="add no rows for words that the source lacks")
    add("--model", type=Path, metavar="DIR", help=f"estimate from a local copy of {REPOSITORY}")
    add(
        "--fit",
        type=lambda names: [] if names == "none" else names.split(","),
        default=ORDER,
        metavar="NAMES",
        help=f"refit and measure only these of {','.join(ORDER)}, or none",
    )
    return parser


def build(arguments: argparse.Namespace) -> None:
    out: Path = arguments.out
    if out.exists() and not (out / "estimated.bin").exists() and (out.is_file() or any(out.iterdir())):
        raise FollowsError(f"{out} holds something other than a pack; give --out a new or empty folder.")
    corpora = kept_texts(arguments.keep)
    needed = {word for texts in corpora.values() for text in texts for word in tokens.words(text)}
    print(f"Reading {arguments.source}", flush=True)
    embeddings = None if arguments.no_estimates else read_embeddings(arguments.model or _download_model())
    source = open_source(arguments.source)
    lexicon = open_resources().lexicon
    if embeddings and not worth_estimating(source, embeddings, lexicon):
        embeddings = None
    rows = select_rows(source, needed, arguments.budget, embeddings, lexicon)
    estimated = int(rows.estimated.sum())
    provenance = {
        "source": {"sha256": source.sha256, "words": len(source.rows), "rows": len(rows.words) - estimated},
        "estimates": {"model": REPOSITORY if estimated else None, "rows": estimated},
        "kept": list(corpora),
        "budget": arguments.budget,
    }
    out.mkdir(parents=True, exist_ok=True)
    # Written aside first, so that a full disk or Ctrl-C leaves the old pack whole.
    with tempfile.TemporaryDirectory(dir=out) as aside:
        write_pack(Path(aside), *rows, name=source.name, bits=arguments.bits, provenance=provenance)
        _move_in(Path(aside), out)
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
    resources = open_resources(out)
    print(f"Pack {resources.vectors.id} in {out}: {size / 1e6:.1f} MB")
    print(f"{len(rows.words) - estimated:,} rows from {source.name}, {estimated:,} estimated\n")
    print(*report(resources, rows.matrix, corpora), sep="\n", flush=True)
    _fit(out, arguments.fit)


def _download_model() -> Path:
    try:
        return download(REPOSITORY, REVISION)
    except FollowsError as error:
        raise FollowsError(
            f"Estimates need {REPOSITORY}, which could not be downloaded; give --model DIR or --no-estimates."
        ) from error


def _move_in(aside: Path, out: Path) -> None:
    if not out.samefile(default_pack()):
        shutil.rmtree(out / "fitted", ignore_errors=True)
        shutil.copytree(default_pack() / "fitted", out / "fitted")
    for old in [*out.glob("rows-*.fqt"), *out.glob("lexicon.bin")]:
        old.unlink()
    for new in aside.iterdir():
        new.replace(out / new.name)


def _fit(pack: Path, names: Sequence[str]) -> None:
    """Refit each method and measure it for the page. One's missing download does not stop the others."""
    failures = []
    for name in ORDER:
        if name not in names:
            continue
        try:
            refit(pack, [name])
            if name in METHODS:
                write_accuracy(pack, measure([name], FOR_ANY_PACK, pack))
        except FollowsError as error:
            failures.append(
                f"{name} was not refitted and measured, so it may keep the default pack's weights: {error}"
            )
    if names:
        with_nothing_to_fit = [name for name in METHODS if name not in ORDER]
        write_accuracy(pack, measure(with_nothing_to_fit, FOR_ANY_PACK, pack))
    if failures:
        raise FollowsError("\n".join([*failures, f"To finish, run: npm run fit -- --vectors {pack}"]))


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.budget < 1:
        parser.error(f"the budget is {arguments.budget}; give 1 or more rows")
    if unknown := set(arguments.fit) - set(ORDER):
        parser.error(f"cannot fit {', '.join(sorted(unknown))}; choose from {', '.join(ORDER)}")
    try:
        build(arguments)
    except (FollowsError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
