"""The commands and their flags."""

import argparse
from typing import NoReturn

from follows import __version__
from follows.methods import METHODS, default_methods
from follows.render.printable import line_width, printable

_EXAMPLES = """\
examples:
  follows judge "The shop is not open." "The shop is open."
  follows score pairs.csv --method features > results.csv
  follows evaluate rte3-test
  follows check article.txt summary.txt

follows COMMAND --help gives a command's flags."""

_METHODS = "methods:\n" + "\n".join(f"  {name:14}{method.description}" for name, method in METHODS.items())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}; see {self.prog} --help.\n")


def _formatter(prog: str) -> argparse.HelpFormatter:
    return argparse.RawDescriptionHelpFormatter(prog, width=line_width())


def _method_names(value: str) -> list[str]:
    names = list(METHODS) if value == "all" else [name.strip().lower() for name in value.split(",")]
    for name in names:
        if name not in METHODS:
            raise argparse.ArgumentTypeError(f"there is no method {name!r}; choose from {', '.join(METHODS)}")
    return names


def _column(value: str) -> str | int:
    return int(value) if value.isdecimal() else value


def _meanings(value: str) -> dict[str, str]:
    parts = [part.rpartition("=") for part in value.split(",")]
    if not all(label and meaning for label, _, meaning in parts):
        raise argparse.ArgumentTypeError(f"{value!r} is not like 0=entailment,1=neutral,2=contradiction")
    return {label: meaning for label, _, meaning in parts}


def _add_methods(command: argparse.ArgumentParser, choice: str) -> None:
    command.add_argument("-m", "--method", type=_method_names, action="extend", metavar="M", help=choice)
    command.add_argument("--json", action="store_true", help="print JSON, one object a line")
    data = command.add_argument_group("data")
    data.add_argument("--vectors", metavar="DIR", help="a vector pack of your own")
    data.add_argument("--model", metavar="DIR", help="a folder with neural's model, instead of a download")


def _add_settings(command: argparse.ArgumentParser, rivals: bool = False) -> None:
    group = command.add_argument_group("settings of the methods that use a threshold")
    group.add_argument("--threshold", type=float, metavar="X", help="a score above X is entailment")
    group.add_argument("--gap", type=float, metavar="X", help="what alignment pays for a run of gaps")
    group.add_argument(
        "--no-estimated",
        dest="estimated",
        action="store_const",
        const=False,
        help="use only the source's own vectors, as the paper does",
    )
    if rivals:
        ways = ("best", "n-best", "threshold")
        group.add_argument("--decide", choices=ways, help="how bag-of-words chooses among hypotheses")
        group.add_argument("-n", "--n", type=int, help="how many hypotheses win under n-best")


def _add_columns(command: argparse.ArgumentParser, labelled: bool = True) -> None:
    group = command.add_argument_group("reading a file", "COLUMN is a name, or a number counted from 1.")
    for role in ("text", "hypothesis", "id", *["label"] * labelled):
        flags = f"--{role}", f"--{role}-column"
        group.add_argument(*flags, type=_column, metavar="COLUMN", help=f"the column that holds the {role}")
    if labelled:
        meanings = "what the labels mean: 0=entailment,1=neutral,2=contradiction"
        group.add_argument("--labels", type=_meanings, metavar="MEANINGS", help=meanings)
    group.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names"
    )
    group.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")


def parser() -> argparse.ArgumentParser:
    root = _Parser(
        prog="follows",
        description="Does this hypothesis follow from that text? Follows answers, and shows why.",
        epilog=_EXAMPLES,
        formatter_class=_formatter,
    )
    root.add_argument("--version", action="version", version=f"follows {__version__}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, summary: str, epilog: str | None = _METHODS) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=epilog,
            formatter_class=_formatter,
            allow_abbrev=False,
        )

    several = f"a method, several with commas, or all (default: {', '.join(default_methods())})"

    judge = add("judge", "judge hypotheses against a text, and show why")
    judge.add_argument("text", metavar="TEXT", help="in quotes, or - for standard input")
    judge.add_argument("hypotheses", metavar="HYPOTHESIS", nargs="+", help="each in quotes")
    _add_methods(judge, several)
    _add_settings(judge, rivals=True)

    score = add("score", "judge every pair of a file, and print CSV")
    score.add_argument(
        "file", metavar="FILE", help="CSV, TSV, JSON, XML or xlsx; a data set; - for standard input"
    )
    _add_methods(score, several)
    _add_settings(score)
    _add_columns(score)

    evaluate = add("evaluate", "measure methods against gold labels")
    evaluate.add_argument(
        "source",
        metavar="DATASET_OR_FILE",
        help="a name from 'follows datasets', a file of labelled pairs, or - for standard input",
    )
    _add_methods(evaluate, several)
    _add_settings(evaluate)
    _add_columns(evaluate)
    evaluate.add_argument(
        "--predictions",
        type=_column,
        action="append",
        metavar="COLUMN",
        help="evaluate another system's scores or verdicts, beside any --method; may be repeated",
    )
    listed = evaluate.add_argument_group("listing pairs instead of figures")
    listed.add_argument(
        "--list", nargs="*", action="extend", metavar="FILTER", help="such as wrong.alignment or gold.neutral"
    )
    listed.add_argument("--search", default="", metavar="WORDS", help="only pairs that have these words")
    listed.add_argument(
        "--sort",
        default="",
        metavar="KEY",
        help="a method, gold or hypothesis; --sort=-KEY for falling order",
    )

    check = add("check", "say which claims a source supports", None)
    check.add_argument(
        "texts",
        nargs="*",
        metavar="SOURCE... CLAIMS",
        help="files (text, Markdown, HTML, PDF, Word), sentences in quotes, or -; the last has the claims",
    )
    able = ", ".join(name for name, method in METHODS.items() if method.three_way)
    _add_methods(check, f"one of {able} (default: neural)")
    check.add_argument("--rows", metavar="FILE", help="check each row of a table of sources and answers")
    check.add_argument(
        "--fail-under", metavar="SHARE", help="fail if less than this share of the claims is supported"
    )
    _add_columns(check, labelled=False)

    add("datasets", "list the data sets and experiments that evaluate knows", None)
    return root
