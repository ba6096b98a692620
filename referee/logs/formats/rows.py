"""What CSV and JSON Lines share: telling a row's fields from the remarks typed into them."""

import re
from collections.abc import Sequence

from referee.engine.events import Unreadable
from referee.logs.lines import SETTINGS, Parts, is_header, key_of, tidy, visible
from referee.logs.seats import read_players
from referee.messages import Message
from referee.spelling import fold

# What may hold an event's arguments, in the order in which a text log has them.
ARGUMENTS = ("contract", "suit", "card", "cards", "to", "amount", "tricks", "value", "args")
# In a name, a title or a note, `#` may be part of a word or stand for "number".
_REMARK_AFTER_PROSE = re.compile(r"(?<!\S)#(?!\d)")
_REMARK = re.compile("#")
# What a spreadsheet shows in place of a value, in its English, French and Russian.
_ERROR = re.compile(
    r"(#(REF|VALUE|DIV/0|NAME|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|UNKNOWN"
    r"|VALEUR|NOM|NOMBRE|NUL|EPARS|PROPAGATION"
    r"|ССЫЛКА|ЗНАЧ|ЗНАЧЕН|ДЕЛ/0|ИМЯ|ЧИСЛО|ПУСТО|ПЕРЕНОС|ВЫЧИСЛ) ?[!?]|#N/[AD]|#Н/Д|Err ?:\d{3})$"
)


class Rows:
    """Makes the lines of one file, and so knows who is playing."""

    def __init__(self) -> None:
        self.players: set[str] = set()

    def line(
        self, player: str, verb: str, args: Sequence[str], comment: str | None = None
    ) -> str | Parts:
        """A field that stands alone, unless it is a verb, is a line of text."""
        self._refuse_errors(player, verb, args)
        if "#" not in player and fold(player) not in self.players:
            # A header's key may stand in the first column, alone or with the start of its value.
            key, _, value = player.partition(":")
            if (is_header(player) and (verb or args)) or (
                key_of(player) in SETTINGS and fold(verb) != "pays"
            ):
                player, verb, args = "", key, [*filter(None, (value.strip(), verb)), *args]
        verb = verb.removesuffix(":").strip()
        if not verb and not (player and args):
            return str(Parts(player, "", " ".join(args), comment))
        return self._fields([player, verb, *args], comment)

    def _fields(self, cells: list[str], comment: str | None) -> Parts:
        key = "" if cells[0] else key_of(cells[1])
        is_prose = key in ("title", "note", "players") or any("#" in p for p in self.players)
        for at, cell in enumerate(cells):
            found = (_REMARK_AFTER_PROSE if is_prose else _REMARK).search(cell)
            if found and fold(cell) not in self.players:
                remarks = (cell[found.end() :].strip(), *cells[at + 1 :], comment)
                comment = " ".join(filter(None, remarks))
                cells[at:] = [cell[: found.start()]] + [""] * (at == 0)
                break
        player, verb, *args = (visible(cell).strip() for cell in cells)
        # A row may be numbered, as a line may.
        if fold(player) not in self.players and "#" not in player + verb:
            player, verb = (tidy(player), verb) if player else ("", tidy(verb))
        args = [*filter(None, args)]
        if key != "players":
            return Parts(player, verb, " ".join(args), comment)
        names = tuple(args) if args[1:] else ()
        listed = ", ".join(args)
        self.players = {*map(fold, names or re.split("[,;]", listed) + listed.split())}
        return Parts(player, verb, listed, comment, names)

    def _refuse_errors(self, player: str, verb: str, args: Sequence[str]) -> None:
        for cell in player, verb, *args:
            # A column too narrow for its number shows only hashes.
            if _ERROR.match(cell) or (verb and re.fullmatch("#{3,}", cell) and cell in args):
                raise Unreadable(Message("the cell holds a spreadsheet's error, {cell}", cell=cell))
            if cell.startswith("#") and fold(cell) not in self.players:
                return


def is_plain_list(names: tuple[str, ...]) -> bool:
    """Whether the names, joined by commas, are read back as they are."""
    try:
        return read_players(", ".join(names)) == names and "#" not in "".join(names)
    except Unreadable:
        return False
