"""The one exception that bad input raises."""


class RefereeError(Exception):
    """Something a user gave is wrong. The message names the place and the cause."""
