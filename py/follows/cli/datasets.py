"""follows datasets"""

from argparse import Namespace

from follows.datasets import DATASETS
from follows.evaluation.presets import PRESETS
from follows.render.layout import table


def run(arguments: Namespace) -> None:
    sets = [
        (
            each.name,
            "included" if each.bundled else "download",
            f"{each.title}. {each.credit}. {each.licence}.",
        )
        for each in DATASETS.values()
    ]
    experiments = [("paper", "All four, and the mean score for each gold label")]
    experiments += [(preset.name, preset.title) for preset in PRESETS.values()]
    print(*table([("data set", "comes", "what it is"), *sets]), sep="\n", end="\n\n")
    print(*table([("experiment", "what it repeats from the paper"), *experiments]), sep="\n")
