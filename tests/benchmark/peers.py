"""The peers, each validating and applying recorded actions. Prints actions and CPU seconds.

Games are made first and not timed, nor are the imports. They are gone through several times, so
that a peer runs about as long as referee does.
"""

import io
import random
import signal
import sys
import time

TIMES = 8


def wait_for_the_start():
    signal.raise_signal(signal.SIGSTOP)
    return time.process_time()


def python_chess(rng):
    import chess
    import chess.pgn

    games = []
    for _ in range(300):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 120:
            board.push(rng.choice(list(board.legal_moves)))
        games.append(str(chess.pgn.Game.from_board(board)))
    stream, actions, start = io.StringIO("\n\n".join(games * TIMES)), 0, wait_for_the_start()
    while game := chess.pgn.read_game(stream):
        assert not game.errors
        actions += game.end().ply()
    return actions, time.process_time() - start


def rlcard_bridge(rng):
    import numpy
    from rlcard.games.bridge.game import BridgeGame

    game, records = BridgeGame(), []
    game.np_random = numpy.random.RandomState(1)
    for _ in range(1000):
        game.init_game()
        records.append([])
        while not game.is_over():
            records[-1].append(rng.choice(game.judger.get_legal_actions()))
            game.step(records[-1][-1])
    start = wait_for_the_start()
    for _ in range(TIMES):
        game.np_random = numpy.random.RandomState(1)
        for record in records:
            game.init_game()
            for action in record:
                assert action in game.judger.get_legal_actions()
                game.step(action)
    return TIMES * sum(map(len, records)), time.process_time() - start


def openspiel_hearts(rng):
    import pyspiel

    game, records = pyspiel.load_game("hearts"), []
    for _ in range(3000):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        records.append(state.history())
    start = wait_for_the_start()
    records *= TIMES
    for record in records:
        state = game.new_initial_state()
        for action in record:
            assert action in state.legal_actions()
            state.apply_action(action)
    return sum(map(len, records)), time.process_time() - start


if __name__ == "__main__":
    print(*globals()[sys.argv[1]](random.Random(1)))
