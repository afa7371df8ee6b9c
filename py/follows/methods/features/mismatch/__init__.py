"""What tells against a hypothesis. Each unit is a pure function from a comparison to findings."""

from follows.methods.features.mismatch import assertion, links, negation, omission, roles, wording

UNITS = (
    wording.replaced,
    wording.small_words,
    links.links,
    roles.attachment,
    negation.denial,
    assertion.assertion,
    omission.widening,
    omission.left_out,
    omission.unproved,
)
