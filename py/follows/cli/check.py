"""follows check"""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from follows.cli import inputs, tell
from follows.cli.progress import progress_bar
from follows.documents.checking import DEFAULT_METHOD, Check, check_method
from follows.documents.findings import Finding, count_supported
from follows.documents.rows import Row, read_rows
from follows.documents.sources import Source
from follows.errors import FollowsError
from follows.files import Report
from follows.render.findings import finding_text, share_text, tally_text
from follows.resources import Resources
from follows.resources.disk import open_resources

_LIKE_A_PATH = re.compile(r"^(?:\.{0,2}|~|[A-Za-z]:)[/\\]|[\w)]\.[A-Za-z]\w{0,9}$")


def run(arguments: Namespace) -> None:
    method, *others = arguments.method or [DEFAULT_METHOD]
    if others:
        raise FollowsError("check takes one method at a time.")
    check_method(method)
    least = None if arguments.fail_under is None else _share(arguments.fail_under)
    if arguments.texts if arguments.rows else len(arguments.texts) < 2:
        raise FollowsError("Give one or more sources and then the claims, or else --rows FILE.")
    resources = open_resources(arguments.vectors, arguments.model)
    supported, claims, unchecked = (_rows if arguments.rows else _texts)(arguments, method, resources)
    sys.stdout.flush()
    if not least:
        return
    if unchecked:
        raise FollowsError(f"Failed: {unchecked:,} of the rows could not be checked.")
    if not claims or supported / claims < least:
        raise FollowsError(
            f"Failed: {share_text(supported, claims)}, and --fail-under is {arguments.fail_under}."
        )


def _share(value: str) -> float:
    number = re.fullmatch(r"(\d*\.?\d+)(%?)", value.strip())
    share = float(number[1]) / (100 if number[2] else 1) if number else 2
    if share > 1:
        raise FollowsError(f"--fail-under takes a share from 0 to 1, such as 0.8 or 80%, not {value!r:.40}.")
    return share


def _texts(arguments: Namespace, method: str, resources: Resources) -> tuple[int, int, int]:
    if any(choice is not None for choice in inputs.choices(arguments)):
        raise FollowsError("The flags that choose columns go with --rows FILE.")
    if arguments.texts.count("-") > 1:
        raise FollowsError("Only one of SOURCE and CLAIMS can be standard input.")
    *sources, claims = map(_read, arguments.texts)
    check = Check(sources, claims.text, method, resources)
    check.refuse_if_empty()
    findings = []
    for finding in check:
        findings.append(finding)
        print(json.dumps(finding.to_dict()) if arguments.json else finding_text(finding), flush=True)
    if not arguments.json:
        print(tally_text(findings))
    return *count_supported(findings), 0


def _read(argument: str) -> Source:
    """A mistyped file name must be an error, never a text to check."""
    # Unlike Path's methods, these are simply false for a name that is too long.
    exists = os.path.exists(argument) or os.path.isdir(os.path.dirname(argument))  # noqa: PTH110, PTH112, PTH120
    if not exists and ("\n" in argument or (len(argument.split()) > 1 and not _LIKE_A_PATH.search(argument))):
        return Source(argument)
    return Source(inputs.document(argument), "" if argument == "-" else argument)


def _rows(arguments: Namespace, method: str, resources: Resources) -> tuple[int, int, int]:
    report = Report()
    supported = claims = unchecked = 0
    with inputs.opened(arguments.rows) as file, progress_bar(lambda: None, "rows") as advance:
        for done, row in enumerate(read_rows(file, inputs.choices(arguments), report), 1):
            result = _result(row, method, resources)
            supported += result["supported"]
            claims += result["claims"]
            unchecked += "message" in result
            advance(done, json.dumps(result) + "\n")
    notes = report.notes(most=1000)
    notes += [f"{unchecked:,} of the rows could not be checked; each has a message."] * bool(unchecked)
    for note in [*notes, f"{share_text(supported, claims)} ({method})."]:
        tell(note)
    return supported, claims, unchecked + sum(map(len, report.skipped.values()))


def _result(row: Row, method: str, resources: Resources) -> dict[str, Any]:
    check: Iterable[Finding] = ()
    message = row.message
    try:
        check = () if message else Check(row.sources, row.answer, method, resources)
    except FollowsError as error:  # a row that is past a limit does not stop the others
        message = str(error)
    findings = list(check)
    supported, claims = count_supported(findings)
    return {
        "id": row.id,
        "claims": claims,
        "supported": supported,
        "share": supported / claims if claims else None,
        "findings": [finding.to_dict() for finding in findings],
    } | ({"message": message} if message else {})
