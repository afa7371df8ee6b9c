"""The command line. Each command is a module with `run(arguments)`, imported only when it is asked for."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from follows.cli.arguments import parser
from follows.errors import FollowsError
from follows.render.printable import printable

_INTERRUPTED = 130


def program() -> int:
    """`main` as a whole process."""
    status = main()
    # Python would search all that is left for cycles before it exits.
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        parser().print_help(sys.stderr)
        return 2
    arguments = parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets UTF-8 whatever the locale, so that no character is lost.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        import_module(f"follows.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        return 1 if getattr(arguments, "fail_under", None) else 0  # a check that was cut short has not passed
    except KeyboardInterrupt:
        return _INTERRUPTED
    except FollowsError as error:
        tell(str(error))
        return 1
    except OSError as error:
        tell(f"{error.filename or 'Cannot write the results'}: {error.strerror or error}.")
        if not error.filename:
            _drop_output()
        return 1
    return 0


def tell(message: str) -> None:
    print(f"follows: {printable(message)}", file=sys.stderr)


def _drop_output() -> None:
    """Or Python would try again to write it at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
