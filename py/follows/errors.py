"""The errors that Follows raises on purpose."""


class FollowsError(ValueError):
    """A mistake that the user can mend. The message is one line that names the cause and the fix."""


class NotLoadedError(Exception):
    """A data file has not reached the browser yet. The caller waits for it and asks again."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name
