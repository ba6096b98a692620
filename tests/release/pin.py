"""Record what a release offers and answers, for the tests here to hold every later one to.

    python tests/release/pin.py CHECKOUT

writes `manifest.yaml` in a folder named for the checkout's version. If that folder holds a user's
`folder/`, made beforehand with the release's own commands, and some `logs/`, it also writes
`answers.yaml`. Once made, none of these files is ever edited.
"""

import sys
import tempfile
from pathlib import Path

import yaml


def pin(checkout):
    sys.path.insert(0, str(checkout))
    import answers
    import manifest

    import referee

    assert Path(referee.__file__).is_relative_to(checkout), f"{checkout} is no checkout of referee"
    home = Path(__file__).resolve().with_name(referee.__version__)
    home.mkdir(exist_ok=True)
    write(home / "manifest.yaml", manifest.of(checkout))
    if (home / "folder").is_dir():
        with tempfile.TemporaryDirectory() as scratch:
            write(home / "answers.yaml", answers.given(home, Path(scratch)))


class Compact(yaml.SafeDumper):
    """Single words run on, and anything longer has a line of its own."""

    def represent_sequence(self, tag, sequence, flow_style=None):
        are_words = all(isinstance(each, str) and " " not in each for each in sequence)
        return super().represent_sequence(tag, sequence, are_words)


def write(path, data):
    style = {"allow_unicode": True, "default_flow_style": None, "sort_keys": False, "width": 100}
    text = yaml.dump(data, Dumper=Compact, **style)
    path.write_text(f"# Made by pin.py. Do not edit.\n{text}", "utf-8")


if __name__ == "__main__":
    pin(Path(sys.argv[1]).resolve())
