"""Clauses on moving, hitting, entering and bearing off."""

from referee.engine import Breach, Caution, defines, judges, permits
from referee.games.revertier import questions as q
from referee.games.revertier.events import Moves, Step, Turn
from referee.games.revertier.state import RevertierGame
from referee.table.board import BAR, OFF, facing, name_of

PILE, TETE = 1, 12
# The first point of the table where the opponent's tête is.
LAST_TABLE = 19

# The throw


@defines(q.NUMBERS)
def doublets_count_double(game: RevertierGame, dice: tuple[int, ...]) -> tuple[int, ...] | None:
    return dice * 2 if dice[0] == dice[1] else None


@judges(Step)
def doublet_moves_so_many_men(game: RevertierGame, step: Step, *, men: int) -> Breach | None:
    if len(step.before.steps) >= men and step.after.men_moved > men:
        return Breach(f"a doublet is played with {men} men at most")
    return None


@defines(q.LANDING)
def men_go_forward(game: RevertierGame, start: int, number: int) -> int:
    return min(start + number, OFF)


@judges(Moves)
def plays_the_numbers_thrown(game: RevertierGame, moves: Moves) -> Breach | None:
    if game.throw and not game.ways(moves):
        one, other = game.dice
        return Breach(f"a throw of {one}-{other} does not give {moves.arguments()}")
    return None


@judges(Step)
def moves_a_man_of_his_own(game: RevertierGame, step: Step) -> Breach | None:
    if step.board.own[step.start] <= 0:
        return Breach(f"{step.player} has no man to move from {name_of(step.start)}")
    return None


@judges(Turn)
def plays_every_number(game: RevertierGame, turn: Turn) -> Breach | None:
    if turn.made.left:
        return Breach(f"{turn.player} leaves a number unplayed, and can play it")
    return None


@permits(Turn)
def unplayable_numbers_are_lost(game: RevertierGame, turn: Turn) -> bool:
    return bool(turn.made.left) and not game.can_play(turn.made)


@judges(Turn)
def plays_as_many_numbers_as_he_can(game: RevertierGame, turn: Turn) -> Breach | None:
    left = len(turn.made.left)
    if left and any(len(way.left) < left for way in game.endings()) and game.ask(q.AS_TRICTRAC):
        return Breach(f"{turn.player} could play more of the throw in another way, and must")
    return None


@judges(Turn)
def plays_the_higher_number(game: RevertierGame, turn: Turn) -> Breach | None:
    left = turn.made.left
    lower_left = len(left) == 1 and any(way.left and way.left < left for way in game.endings())
    if lower_left and game.ask(q.AS_TRICTRAC):
        return Breach(f"{turn.player} can play only one number, and must play the {left[0]}")
    return None


# Where a man may stand


@judges(Step)
def no_case_on_the_side_of_the_pile(
    game: RevertierGame, step: Step, *, first_throw_only: bool = False
) -> Breach | None:
    if step.start != BAR and step.end <= TETE and step.board.own[step.end]:
        men = game.men[step.player]
        if not first_throw_only or men[PILE] == sum(men):
            return Breach(f"{step.player} has a man on {step.end}, and may not put a second there")
    return None


@permits(Step)
def any_number_may_stand_on_the_tete(game: RevertierGame, step: Step, *, case: int) -> bool:
    """The entry does not count the pile among the cases."""
    return step.end == PILE + case and step.board.own[step.end] > 0


@permits(Step)
def cases_are_made_beyond_the_tete(game: RevertierGame, step: Step) -> bool:
    return TETE < step.end < OFF and step.board.own[step.end] == 1


@permits(Step)
def surcase(game: RevertierGame, step: Step, *, coupled: int, added: int) -> bool:
    return step.end < OFF and coupled <= step.board.own[step.end] < coupled + added


@judges(Step)
def opposing_pile_closes_the_passage(game: RevertierGame, step: Step) -> Breach | None:
    if step.end == facing(PILE) and step.board.against(step.end) > 1:
        return Breach(f"{game.after[step.player]}'s pile closes {step.player}'s {step.end}")
    return None


@judges(Step)
def opposing_case_closes_the_passage(game: RevertierGame, step: Step, *, men: int) -> Breach | None:
    if (count := step.board.against(step.end)) >= men and step.end != facing(PILE):
        return Breach(f"{count} opposing men close {step.player}'s {step.end}")
    return None


# Hitting and entering


@defines(q.HITS)
def landing_on_an_opposing_man_hits(game: RevertierGame, step: Step) -> bool:
    return step.board.against(step.end) > 0


@judges(Turn)
def star_marks_a_hit(game: RevertierGame, turn: Turn) -> Breach | None:
    for point in turn.starred and turn.starred - {s.end for s in turn.made.steps if s.hits}:
        message = f"{name_of(point)} is marked as a hit, but no opposing man stands there"
        return Caution(message, stands_as="false star")
    return None


@permits(Step)
def may_hit_in_passing(game: RevertierGame, step: Step) -> bool:
    return any(earlier.hits and earlier.end == step.start for earlier in step.before.steps)


@defines(q.MAY_SPARE)
def need_not_hit_in_passing(game: RevertierGame) -> bool:
    return True


@judges(Step)
def hit_men_enter_first(game: RevertierGame, step: Step) -> Breach | None:
    if step.board.own[BAR] and step.start != BAR:
        return Breach(f"{step.player} must enter every hit man before moving another")
    return None


@defines(q.LANDING)
def enters_in_the_table_of_the_pile(
    game: RevertierGame, start: int, number: int, *, pile_counts: bool
) -> int | None:
    if start != BAR:
        return None
    return number if pile_counts else PILE + number


@judges(Step)
def no_entry_on_his_own_man(
    game: RevertierGame, step: Step, *, pile_exempt: bool = False
) -> Breach | None:
    if step.start == BAR and step.board.own[step.end] and not (pile_exempt and step.end == PILE):
        return Breach(f"{step.player} has a man on {step.end}, and may not enter there")
    return None


@permits(Step)
def entry_may_hit(game: RevertierGame, step: Step) -> bool:
    return step.start == BAR and step.hits


@defines(q.WAITS)
def out_of_play_with_too_few_passages(
    game: RevertierGame, player: str, *, enters_what_he_can: bool = False
) -> bool | None:
    hit = game.men[player][BAR]
    needed = min(hit, 1) if enters_what_he_can else hit
    return game.lacks_passages(player, needed) or None


@judges(Moves)
def lets_his_opponent_play(game: RevertierGame, moves: Moves) -> Breach | None:
    if game.ask(q.WAITS, moves.player):
        return Breach(f"{moves.player} has more men hit than open passages, and must wait")
    return None


# Bearing off


@judges(Step)
def bears_off_with_all_in_the_last_table(game: RevertierGame, step: Step) -> Breach | None:
    if step.end == OFF and any(step.board.own[:LAST_TABLE]):
        return Breach(f"{step.player} may not bear off until every man is in the last table")
    return None


@judges(Step)
def number_too_large_takes_the_rearmost(game: RevertierGame, step: Step) -> Breach | None:
    if step.start + step.number > OFF and any(step.board.own[: step.start]):
        return Breach(f"a {step.number} is too large for {step.start}, and a man stands behind")
    return None


@judges(Step)
def moves_inside_while_he_can(game: RevertierGame, step: Step) -> Breach | None:
    if step.end == OFF:
        inside = (place for place in step.board.places if place + step.number < OFF)
        if any(game.allows(game.step(step.before, place, step.number)) for place in inside):
            return Breach(f"{step.player} can play the {step.number} inside the table, and must")
    return None


@judges(Step)
def bears_off_by_the_exact_number(game: RevertierGame, step: Step) -> Breach | None:
    if step.start + step.number > OFF:
        return Breach(f"only an exact number bears off, and a {step.number} is too large")
    return None
