outcome-turn_limit = The turns ran out
prompt-second-move = Move another piece without taking, or end the turn.
refusal-second-move = The second move can only be a move to an empty square.
owned = Owned: { $count }
