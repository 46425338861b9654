open-kept = Open…
kept-name = Name
save = Save
saved = Saved “{ $name }”. Choose it when you set up a game.
ask-replace-kept = Replace the saved “{ $name }”?
replace = Replace
ask-delete-kept = Delete the saved “{ $name }”?
ask-discard-kept = Your changes are not saved.
discard = Discard changes
import-file = Import a file
export-file = Export a file
to-new-game = Set up a game
to-room = Back to the room
error-no-longer-saved = “{ $name }” is no longer saved.
place-before-cause = { $place }:
# The place of a fault in a list of the options. A game names those that hold its seats' forces.
place-in-list = {""}
share-link = Link to share
