"""The list of moves that a search fills again and again."""

from gunbai.engine.core.moves import Moves


def test_a_move_is_found_wherever_the_search_begins_and_never_among_those_cleared():
    moves = Moves()
    for move in (1, 2, 3, 4):
        moves.add(move)
    moves.clear()
    for move in (7, 8, 9):
        moves.add(move)
    for first in range(4):
        assert [moves.find(move, first) for move in (7, 8, 9, 4)] == [0, 1, 2, -1]
