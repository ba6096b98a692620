"""From a log's text to its report, the standard library is enough."""

import json
import subprocess
import sys

from referee import Library, check
from referee.edition import BUILT_IN

LOG = BUILT_IN / "annotations/examples/boston/revoke-in-a-whole-deal.log"


def run(code, given=""):
    done = subprocess.run(
        [sys.executable, "-c", code, LOG], input=given, capture_output=True, encoding="utf-8"
    )
    assert not done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_a_log_is_checked_with_every_other_package_blocked():
    code = """if True:
        import json, sys

        class Block:
            def find_spec(self, name, path, target=None):
                if name.partition(".")[0] not in {*sys.stdlib_module_names, "referee"}:
                    raise ImportError(name)

        sys.meta_path.insert(0, Block())
        import referee

        library = referee.Library(clauses=sys.stdin.read())
        text = open(sys.argv[1], encoding="utf-8").read()
        print(json.dumps(referee.check_text(text, name=sys.argv[1], corpus=library)))
    """
    assert run(code, Library().edition.to_json()) == list(check(LOG))


def test_check_loads_only_what_the_log_needs():
    code = """if True:
        import json, os, sys
        from referee.cli import main

        opened = []
        sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
        sys.argv[1:] = ["check", sys.argv[1]]
        try:
            main()
        except SystemExit:
            print(json.dumps([[os.path.basename(p) for p in opened], list(sys.modules)]))
    """
    opened, modules = run(code)
    assert [name for name in opened if name.endswith(".xml")] == ["dictionary.xml"]
    assert not {"spacy", "rich", "jinja2", "multiprocessing", "referee.games.whist"} & {*modules}
