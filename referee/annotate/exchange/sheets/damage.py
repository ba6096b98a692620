"""What a spreadsheet does to words, told from what it leaves."""

import re

from rapidfuzz.distance import Levenshtein

_FIGURE = re.compile(
    r"[-+(]?[$€£]?[\d ]*[.,]?\d[\d.,:/ -]*(e[-+]?\d+|[ap]m|%|[$€£])?\)?|true|false|vrai|faux",
    re.I,
)
_DATE = re.compile(r"\d{1,2}[-/][^\W\d]{3,5}\.?([-/]\d{2,4})?|[^\W\d]{3,5}\.?[-/]\d\d")
_ERROR = re.compile(r"#[^\W\d_][\w/]*[!?]|#N/A|Err: ?\d+|#{3,}")
_AS_TEXT = "If it is meant, put an apostrophe before it"
_UNICODE = "save the sheet as a workbook, or as CSV in UTF-8"


def needs_guard(words: str) -> bool:
    """A spreadsheet would run or convert these words, unless an apostrophe stood before them."""
    return bool(re.match("'*[-=+@]", words) or conversion(words.lstrip("'")))


def is_guarded(words: str) -> bool:
    return words.startswith("'") and needs_guard(words[1:])


def conversion(words: str) -> str:
    """CSV does not say which cells were read as figures, so any that could have been is suspect."""
    if words.startswith("="):
        return f"is the formula '{words}'. {_AS_TEXT}"
    if _ERROR.fullmatch(words):
        return f"is a spreadsheet's error, '{words}'"
    if _FIGURE.fullmatch(words) or _DATE.fullmatch(words):
        return f"is '{words}', a figure or date that the spreadsheet may have converted. {_AS_TEXT}"
    return ""


def lost_characters(words: str, before: str, code_page: str) -> str:
    """`before` is what the folder has. `code_page` is the file's, unless it is in Unicode."""
    # A file in Unicode may have been through a code page before.
    lost = r"\ufffd|(?<![\w?])\?{3}" + (r"|\?[\w?]|\d\?" if code_page else "")
    if re.search(lost, words) or _has_marks_for_letters(words, before):
        return f"has lost characters to a code page ('{words[:60]}'): {_UNICODE}"
    if code_page and before.encode(code_page, "replace").decode(code_page) != before:
        return f"had characters that the file's code page cannot hold: {_UNICODE}"
    if any(_is_garbled(words, page) for page in ("cp1252", "cp1251")):
        return f"is UTF-8 that was opened in a code page ('{words[:60]}'): open it as UTF-8"
    return ""


def misread(words: str, before: str) -> str:
    """Whether only the letters outside ASCII differ, as when a code page is taken for another."""
    is_same = before and before.encode("ascii", "replace") == words.encode("ascii", "replace")
    return "has other letters than it had: give --encoding" if is_same else ""


def _has_marks_for_letters(words: str, before: str) -> bool:
    edits = Levenshtein.editops(before, words) if "?" in words else ()
    replaced = ((before[e.src_pos], words[e.dest_pos]) for e in edits if e.tag == "replace")
    return any(new == "?" and not old.isascii() for old, new in replaced)


def _is_garbled(words: str, page: str) -> bool:
    try:
        return words.encode(page).decode() != words and len(words) > 3
    except UnicodeError:
        return False
