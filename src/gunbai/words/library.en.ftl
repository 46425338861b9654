## The library of packs

library-link = Packs
library-title = { $title }: your packs
library-about = A pack changes this game’s units and cards, or adds your own. The packs that are on are played in each game that you set up, and its editors list what they add.
library-by-hand = You can also write a pack in a text editor, starting from the built-in content, and import it.
library-open = Make and edit packs
library-back = Back to your packs
library-new = New pack
library-new-name = My pack { $number }
library-size = { $changes } changed, { $adds } added
library-edit = Edit
library-edit-named = Edit “{ $name }”
library-quoted = “{ $name }”
library-clash = { $entry } is changed by { $others } and by “{ $last }”. “{ $last }” is played.
library-more-clashes = And { $count } more like these.
library-about-clashes = The pack that you switched on last comes first.
library-unplayable = The packs that are on cannot be played. Mend one, or switch it off.
library-is-on = Play with it
library-rename = Rename
library-export = Export
library-entries = In this pack
library-empty = Nothing yet. Choose something below to change it, or add your own.
library-catalogue = Change or add
library-search = Search by name
library-add = + Add new
library-none-found = Nothing has that name.
library-more-entries = And { $count } more. Search to find them.
library-added = new
library-changed = changed
library-needs-mending = To play this pack, mend:
library-new-entry = { $section }: a new one
library-card = Its card
library-no-card = Its card appears here once nothing is amiss.
library-id = Id
library-about-id = What decks and other entries call it. You can leave it as it is.
library-copy = Copy as a new one
library-restore = Restore the built-in one
library-ask-restore = Drop this pack’s changes to “{ $name }”?
library-save = Save to the pack
library-mend-first = Mend the marked field first.
library-value = { $label }: { $value }
library-truth = { $value ->
    [true] yes
   *[false] no
}
error-pack-gone = This pack is no longer in your library.
error-pack-name-taken = You already have a pack called “{ $name }”.
error-library-full = You can keep { $most } packs for each game. Delete one first.

## An entry’s form

form-more = + More settings…
form-add = + Add
form-add-to = Add: { $label }
form-remove = Remove: { $label }
form-key = Id
form-key-for = Id to add: { $label }
form-item = { $label } ({ $number })
form-other = Type another…
form-unset = (none)
form-kind = { $type ->
    [array] A list of your own
    [object] In detail
    [string] A word
    [boolean] Yes or no
   *[number] A number
}
form-find-picture = Search for a picture, or type a kanji
form-picture-example = Search: sword, horse, 龍…
form-no-picture = No picture has that name. Try another English word, or one or two kanji.

## The short balance report

trial-title = Is it balanced?
trial-about = The CPU plays itself for about { $seconds } seconds, to see what difference this pack makes.
trial-not-ready = Once this pack has something in it and nothing to mend, the CPU can test it.
trial-start = Test the balance
trial-settings = Test settings
trial-progress = Games played: { $games }
trial-finishing = Finishing the last games…
trial-verdict-unflagged = Nothing stands out as too strong or too weak
trial-about-settings = Until you choose forces here, the test picks its own.
trial-reset = Reset the settings
trial-verdict-few = Too few games to be sure
trial-verdict-moved = The pack makes a clear difference
trial-verdict-same = Nothing changed
trial-verdict-unsure = No clear effect on who wins
trial-strong = { $name } looks too strong.
trial-weak = { $name } looks too weak.
trial-shift-holder = A side that is dealt { $name } now wins { $after }% of its games, against { $before }% without the pack.
trial-shift-first_player = The first player now wins { $after }%, against { $before }% without the pack.
trial-shift-rounds = A game now lasts { $after } rounds, against { $before } without the pack.
trial-idle-absent = { $names }: in no force, deck or set that was played. Put it in one, or choose it under “Test settings”.
trial-idle-unchosen = { $names }: no game was set up with it. Choose it under “Test settings”.
trial-changed = { $changed } of { $games } games went differently with the pack.
trial-use = { $name }: used by { $used } of the { $held } sides that had it. They won { $score }%.
trial-held = { $name }: { $held ->
        [one] the one side that had it
       *[other] the { $held } sides that had it
    } won { $score }%.
trial-setting = Every game was played with { $name }.
trial-overall = The first player won { $score }% (the true figure is likely { $low }–{ $high }%), and a game lasted { $rounds } rounds.
trial-compared = From { $games } games with the pack and as many without. A draw counts as half a win.
trial-alone = From { $games } games with the pack. They use what it adds, so they could not be replayed without it. A draw counts as half a win.
trial-random = Forces were dealt at random.
trial-few = So few games can show only a very large change.
trial-caveat = A small change can hide in a short test, and people may play better than this hurried CPU.
error-trial-too-slow = The games take too long on this device. Choose a smaller game under “Test settings”, or run gunbai balance on the exported pack.
