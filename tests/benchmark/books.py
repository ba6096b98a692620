"""How the cost of an edit, an import and a re-anchoring grows from 400 clauses to 4,000.

Run `python -m tests.benchmark.books` on an idle machine, with Chromium and the `test` extra.
Give `server`, `browser` or `bulk` to run one part.
"""

import csv
import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

from referee.annotate import editing
from referee.annotate.draft import drafting
from referee.annotate.exchange import merge_annotations, to_csv
from referee.annotate.importing import import_source
from referee.annotate.reanchoring import reanchor
from referee.annotate.store import Store
from referee.edition import Edition

SIZES, ROUNDS, BULK_ROUNDS = (400, 4000), 21, 5
# From a key to the frame that shows "Saved".
SAVED = """() => {
  const status = document.getElementById("status");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.saved = new Promise((done, fail) => addEventListener("keydown", ({ timeStamp }) => {
    setTimeout(() => fail(new Error(`not saved: ${status.textContent}`)), 20_000);
    const observer = new MutationObserver(async () => {
      if (!status.textContent.startsWith("Saved")) return;
      observer.disconnect();
      await painted();
      done(performance.now() - timeStamp);
    });
    status.textContent = "";
    observer.observe(status, { childList: true, subtree: true, characterData: true });
  }, { capture: true, once: true }));
}"""


def sentences(count):
    """Sentences that all differ, in which each word follows one that it follows in the edition."""
    rng, follows, found = Random(0), defaultdict(list), {}
    clauses = [c.text for c in Edition().clauses().values() if c.language == "fr"]
    for first, second in pairwise(re.findall(r"[^\W_]+(?:'\w+)?", " ".join(clauses).lower())):
        follows[first].append(second)
    starts = [word for word in follows if word.isalpha() and len(word) > 1]
    while len(found) < count:
        words = [rng.choice(starts)]
        for _ in range(rng.randrange(8, 28)):
            words.append(rng.choice(follows.get(words[-1]) or starts))
        found[f"{' '.join(words).capitalize()} ici."] = None
    return list(found)


def write_book(file, lines):
    file.write_text("\n\n".join(" ".join(lines[n : n + 4]) for n in range(0, len(lines), 4)))
    return file


def annotated_book(home, size):
    """A folder in which every clause is translated, with a step in its history for each."""
    folder, lines = home / str(size), sentences(size)
    import_source(write_book(home / "book.txt", lines), folder, language="fr", who="Ada")
    with drafting(folder, "book", "Ada") as draft:
        for id in draft.clauses():
            editing.translate(draft, id, f"In English: {draft.words(id)[::-1]}")
            draft.save()
            draft.done.clear()
    print(f"{len(draft.clauses())} clauses, {len(Store(folder).history('book'))} steps")
    return folder


@contextmanager
def served(folder):
    command = [sys.executable, "-m", "referee", "annotate", "serve", "--port", "0", "--who", "Ada"]
    with subprocess.Popen([*command, "--corpus", folder], stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


def clause_for(size, round):
    """One that begins a paragraph, somewhere in the book, and that no other round edits."""
    return f"book.{round * (size // 4 // (2 * ROUNDS + 2)) * 4 + 5}"


def last_step_size(folder):
    history = Store(folder).history("book")
    return history.path(history.last).stat().st_size


def at_the_server(folders, urls):
    revisions, times, sizes = {}, defaultdict(list), defaultdict(list)

    def post(size, call, **request):
        revision = revisions.get(size, "")
        body = json.dumps(request | {"revision": revision, "since": revision, "tab": "1"}).encode()
        origin, start = {"Origin": urls[size].rstrip("/")}, time.perf_counter()
        with urlopen(Request(f"{urls[size]}api/{call}", body, origin)) as response:
            answer = json.load(response)
        revisions[size] = answer["revision"]
        return answer, (time.perf_counter() - start) * 1000

    rows = {size: {row.get("id"): row for row in post(size, "page")[0]["rows"]} for size in SIZES}
    for round in range(ROUNDS):
        for size in SIZES:
            id = clause_for(size, 2 * round)
            text = rows[size][id]["text"]
            for name, call, request in (
                ("translate", "translate", {"clause": id, "text": f"Anew: {text}"}),
                ("accept", "accept", {"clause": id}),
                ("correct", "correct", {"clause": id, "wrong": text, "right": f"Or {text}"}),
                ("split", "split", {"clause": id, "at": " ".join(text.split()[5:])}),
                ("undo of a split", "undo", {}),
                ("merge", "merge", {"clause": id}),
                ("rename", "rename", {"clause": id, "id": f"rule-{round}"}),
            ):
                answer, taken = post(size, call, **request)
                assert answer["done"]
                times[name, size].append(taken)
                sizes[name, size].append(last_step_size(folders[size]))
            times["a poll", size].append(post(size, "poll")[1])
    report("At the server, in ms", times)
    report("A step of the history, in bytes", sizes)


def in_the_browser(urls):
    times = defaultdict(list)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = {size: browser.new_page() for size in SIZES}
        for size, page in pages.items():
            page.add_init_script("localStorage['referee.who'] = 'Ada'")
            page.goto(urls[size])
            page.locator("#clause-id", has_text="book.1").wait_for(timeout=300_000)
        for round in range(ROUNDS):
            for size, page in pages.items():
                id = clause_for(size, 2 * round + 1)
                for name, opening, typed, key in (
                    ("translate", "t", f"Anew, {round}. ", "Enter"),
                    ("accept", "", "", "a"),
                    ("correct", "c", "mot ", "Enter"),
                    ("split", "s", "", "Enter"),
                    ("undo of a split", "", "", "u"),
                    ("merge", "", "", "m"),
                ):
                    page.evaluate("async (id) => (await import('./page.js')).choose(id)", id)
                    if opening:
                        page.keyboard.press(opening)
                        page.locator("dialog[open], textarea:focus").first.wait_for()
                    page.keyboard.type(typed)
                    # A reader's pause, in which the panel asks for its suggestions.
                    page.wait_for_timeout(300)
                    page.evaluate(SAVED)
                    page.keyboard.press(key)
                    times[name, size].append(page.evaluate("saved"))
        browser.close()
    report('From the key to "Saved", in ms', times)


def in_bulk(home, folders):
    """Every translation comes back changed. Then all move to a text with a slip in one of five."""
    times = defaultdict(list)
    for round in range(BULK_ROUNDS):
        for size in SIZES:
            folder = shutil.copytree(folders[size], home / f"bulk-{size}-{round}")
            with drafting(folder, "book") as draft:
                rows = list(csv.DictReader(io.StringIO(to_csv(draft).removeprefix("\ufeff"))))
            with (sheet := home / "sheet.csv").open("w", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, rows[0])
                writer.writeheader()
                writer.writerows(row | {"translation": f"{row['translation']}!"} for row in rows)
            start = time.process_time()
            merged = merge_annotations(sheet, folder, who="Ben")
            times["a spreadsheet's import", size].append((time.process_time() - start) * 1000)
            assert len(merged.done) >= len(rows) and not merged.refused
            lines = [s if n % 5 else s.replace("e", "c", 1) for n, s in enumerate(sentences(size))]
            better = write_book(home / "better.txt", ["Avis au lecteur.", *lines])
            import_source(better, folder, language="fr", who="Ada")
            start = time.process_time()
            with drafting(folder, "better", "Ada") as draft:
                reanchor(draft, "book")
            times["a re-anchoring", size].append((time.process_time() - start) * 1000)
            assert len(draft.entries("translations")) > 0.9 * size
    report("The whole book, in ms of CPU", times)


def report(title, figures):
    print(f"\n{title:34}{SIZES[0]:>8}{SIZES[1]:>8}   ratio")
    for name in dict.fromkeys(name for name, _ in figures):
        small, large = (median(figures[name, size]) for size in SIZES)
        print(f"{name:34}{small:8.1f}{large:8.1f}{large / small:8.2f}", flush=True)


def main(parts):
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders = {size: annotated_book(home, size) for size in SIZES}
        if "bulk" in parts:
            in_bulk(home, folders)
        urls = {size: stack.enter_context(served(folders[size])) for size in SIZES}
        if "server" in parts:
            at_the_server(folders, urls)
        if "browser" in parts:
            in_the_browser(urls)


if __name__ == "__main__":
    main(sys.argv[1:] or ["server", "browser", "bulk"])
