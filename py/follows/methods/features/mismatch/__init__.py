"""What tells against a hypothesis. Each unit is a pure function from a comparison to findings."""

from follows.methods.features.mismatch import context, roles, wording

UNITS = (
    wording.replaced,
    wording.small_words,
    roles.attachment,
    roles.links,
    context.denial,
    context.assertion,
    context.direction,
    context.lost_meaning,
)
