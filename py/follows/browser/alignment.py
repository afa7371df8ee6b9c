"""What the main view asks about one pair's alignment, beyond its picture."""

from follows.browser.judge import GivenSettings
from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.render import stepper
from follows.render.latex import alignment_latex
from follows.render.svg import alignment_svg
from follows.resources import Resources
from follows.results import Judgement, Pair
from follows.settings import Settings


def frame(
    resources: Resources, text: str, hypothesis: str, settings: GivenSettings, step: int
) -> stepper.Frame:
    return stepper.frame(_aligned(resources, text, hypothesis, settings), step)


def export(resources: Resources, text: str, hypothesis: str, settings: GivenSettings, form: str) -> str:
    """The alignment as "svg" or "latex"."""
    write = {"svg": alignment_svg, "latex": alignment_latex}[form]
    return write(_aligned(resources, text, hypothesis, settings))


def _aligned(resources: Resources, text: str, hypothesis: str, settings: GivenSettings) -> Judgement:
    [judgement] = judge_pairs([Pair(text, hypothesis)], "alignment", resources, Settings(**settings))
    if judgement.verdict is None:
        raise FollowsError(judgement.summary)
    return judgement
