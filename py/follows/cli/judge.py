"""follows judge"""

import json
from argparse import Namespace

from follows import api
from follows.cli import options
from follows.errors import FollowsError


def run(arguments: Namespace) -> None:
    text = arguments.text
    if text == "-":
        from follows.cli.inputs import document

        text = document("-")
    given = {"vectors": arguments.vectors, "model": arguments.model, **options.settings(arguments)}
    by_method = [api.judge(text, arguments.hypotheses, name, **given) for name in options.methods(arguments)]
    by_pair = list(zip(*by_method, strict=True))
    everything = [judgement for judgements in by_pair for judgement in judgements]
    if arguments.json:
        print("\n".join(json.dumps(judgement.to_dict()) for judgement in everything))
    elif any(judgement.verdict for judgement in everything):
        from follows.render.terminal import judgements_text

        print(judgements_text(by_pair))
    if not any(judgement.verdict for judgement in everything):
        raise FollowsError(everything[0].summary)
