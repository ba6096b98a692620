"""What an imported file says of itself."""

from dataclasses import dataclass


@dataclass
class About:
    title: str = ""
    language: str = ""
