"""The pretrained network: how it is fetched, reduced and stored."""

from follows.errors import FollowsError


class ModelUnavailableError(FollowsError):
    """The network cannot be fetched, kept or run on this machine. Every other method still works."""
