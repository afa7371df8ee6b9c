"""follows check"""

import json
import os
import re
from argparse import Namespace

from follows.cli.inputs import text_of
from follows.documents.checking import check_claims
from follows.errors import FollowsError
from follows.methods import HEADLINE
from follows.render.findings import finding_text, tally_text
from follows.resources.disk import open_resources

_LIKE_A_PATH = re.compile(r"^\S*[/\\]|\.[A-Za-z]\w{0,4}$")


def _text(argument: str) -> str:
    """A mistyped file name must be an error, never a text to check."""
    is_prose = len(argument.split()) > 1 and not _LIKE_A_PATH.search(argument)
    # Unlike Path.exists, this is simply false for a name that is too long.
    return argument if is_prose and not os.path.exists(argument) else text_of(argument)  # noqa: PTH110


def run(arguments: Namespace) -> None:
    if arguments.source == arguments.claims == "-":
        raise FollowsError("Only one of SOURCE and CLAIMS can be standard input.")
    method, *others = arguments.method or [HEADLINE]
    if others:
        raise FollowsError("check takes one method at a time.")
    resources = open_resources(arguments.vectors, arguments.model)
    findings = []
    for finding in check_claims(_text(arguments.source), _text(arguments.claims), method, resources):
        findings.append(finding)
        print(json.dumps(finding.to_dict()) if arguments.json else finding_text(finding), flush=True)
    if not arguments.json:
        print(tally_text(findings))
