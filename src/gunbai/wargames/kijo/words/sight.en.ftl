## A look from an AT's head. The page gives the names.

view-eyes = Look from an AT’s head
sight-next-viewer = Look from the next AT
sight-open = { $viewer } sees { $target }, { $cm } cm away. Nothing hides its upper two thirds, so it has no cover.
sight-behind-terrain = { $target } is in partial cover from { $viewer } (−1 to hit): something { $cm } cm high hides part of its upper two thirds.
sight-blocked = { $target } is in full cover from { $viewer }: something { $cm } cm high is in the way, and no part of it shows.
sight-smoked = { $viewer } cannot see { $target }: the line between them passes through smoke.
