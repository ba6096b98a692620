from collections import Counter

from referee.annotate.workbench import calls
from referee.cli import annotate


def test_no_call_or_command_hides_another():
    names = Counter(name for part in calls._PARTS for name in (*part.EDITS, *part.QUERIES))
    commands = Counter(each.name for module in annotate._MODULES for each in module.COMMANDS)
    assert {*names.values(), *commands.values()} == {1}
