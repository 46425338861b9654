measured-table = The table
zoom-in = Zoom in
zoom-out = Zoom out
zoom-to-fit = Show the whole table
fewer = Fewer: { $what }
more = More: { $what }
add-bend = Bend here
suggestion = Suggested place { $at }
planned = Planned place of { $model }
invalid-turn = Pieces turn in steps of { $step }°.

## The editor. Each game words the lengths, in its own unit.

how-to-edit = Choose a kind of piece, then drag it out on the table or tap to set one down. Drag a piece to move it.
edit-keys = The arrow keys nudge the piece that has the focus.
undo-edit = Undo
piece-kind = Piece
add-piece = Add in the middle
mirror-piece = Copy to the other side
piece-turn = Turn (°)
