measured-table = The table
zoom-in = Zoom in
zoom-out = Zoom out
zoom-to-fit = Show the whole table
fewer = Fewer: { $what }
more = More: { $what }
add-bend = Bend here
how-to-adjust = Drag it, or touch elsewhere.
how-to-confirm = Confirm it, or choose again.
how-to-confirm-attack = Attack at these odds, or choose again.
latest-rolls = The latest rolls
suggestion = Suggested place { $at }
planned = Planned place of { $model }
invalid-turn = Pieces turn in steps of { $step }°.

## The views, and a look from a model's eyes. Each game words its own rule of sight.

view-solid = 3D view
view-missing = This browser cannot draw in 3D just now (it has no WebGL), so the table stays flat.
view-lost = The browser has paused 3D drawing. The table is flat until it comes back.
view-unfetched = The 3D view could not be loaded. Reload the page to try again.
view-eyes = Look from a model’s eyes
sight-next-target = Look at the next enemy
sight-next-viewer = Look from the next model
sight-outside = See the lines from outside
sight-clear = Clear
sight-cover = Cover
sight-hidden = Hidden
sight-no-enemy = { $viewer } has no enemy on the table to look at.
invalid-no-viewer = There is no such model on the table to look from.

## The editor. Each game words the lengths, in its own unit.

how-to-edit = Choose a kind of piece, then drag it out on the table or tap to set one down. Drag a piece to move it.
edit-keys = The arrow keys nudge the piece that has the focus.
undo-edit = Undo
piece-kind = Piece
add-piece = Add in the middle
mirror-piece = Copy to the other side
piece-turn = Turn (°)
