## Choosing how to play

play-a-friend = Play a friend
player-friend = Friend
about-friend = Somewhere else, by link or in a room
how-to-meet = How to reach your friend
by-link = By link
about-by-link = Send a link after each turn, by LINE or any chat. No server, no hurry.
by-room = In a room
about-by-room = Live, or a move a day. This server keeps the secrets.
rooms-need-hosting = For live rooms, run Gunbai with “gunbai --host”.
link-sealed = Your hidden cards stay on your device, and nobody can choose their luck. At the end each device replays the game and says whether it was fair.
link-unsealed = This game began in an older Gunbai, whose links hold the hidden cards and coming rolls. A new game keeps them secret.
pace = Clock
pace-none = No clock
pace-minutes = { $minutes } min + { $increment } s a turn
pace-days = { $days ->
    [one] A day
   *[other] { $days } days
} for each turn
waiting-for-you = Waiting for you

## Links

send-link-to = Send this to { SEAT($seat) }
send-result = Send the result
about-sending = Your friend opens it, plays on, and sends one back.
about-sending-code = Your friend pastes it into their own Gunbai, under “Open a link”.
link-is-long = This link is { $characters } characters long, and some chat apps would cut it. The file is safer.
link-text = The link
copy = Copy
copied = Copied
share = Share
save-as-file = Save as a file
show-link = Show the link
waiting-by-link = Waiting for their link.
waiting-by-room = Waiting for them to play.
others-play-on = The others play on.
open-link = Open a link
another-game = Another game
error-terms-unknown = This game arrived by link, without the options that it began with. Set up another game instead.
paste-reply = Paste the reply
paste-here = Paste your friend’s message here. Line breaks and other words do no harm.
open = Open
open-link-file = Open a file
catching-up = Since you last played…
event-link-joined = The game arrives by link.
event-link-unchecked = The game goes on from a link that could not be checked.
notice-link-stale = That link is an old one: the game has moved on since. This is how it stands now.
notice-link-not-yours = That link is meant for { SEAT($seat) }.
notice-link-unchecked = That link could not be checked, because it comes from another version of Gunbai or this device missed a turn. It was taken on trust.
invalid-link-missing = There is no link here. One has “gunbai-” near its start.
invalid-link-several = There is more than one link here. Paste only the newest.
invalid-link-cut = The link has been cut short: { $found } of its { $wanted } characters are here. Ask for it again, or as a file.
invalid-link-damaged = The link is damaged: some of it has been lost or changed on the way. Ask for it again, or as a file.
invalid-link-oversized = The link is longer than the limit of { $characters } characters.
invalid-link-forked = The link has forked from your game: it goes on from other moves than those played here. Your game is unchanged.
invalid-link-altered = The link’s position does not follow from its moves, so it has been tampered with. Your game is unchanged.
invalid-address = “{ $value }” is not a web address. It should begin with https:// and have no #.
error-no-link-due = There is no link to send now.
error-nobody-away = A game by link needs a friend in one of the seats.
error-needs-you = One of the seats must be yours.
error-not-alone = A game with someone elsewhere cannot become a practice game.
error-not-over = A record holds everyone’s secrets, so it is released when the game ends.

## Sealed links

link-game-of = { $title } by link
is-that-you = This is for { SEAT($seat) }. Is that you?
about-invitation = Your friend invites you to a game. Taking the seat ties it to this browser, so open the link where you mean to play.
yes-that-is-me = Yes, that is me
not-me = No
about-seating = The game begins when everyone has answered.
words-heading = Your recovery words
about-words = Note them down, and show them to nobody. On a new device they bring back your seat in this game. Your backup keeps them too.
words-needed = This is for { SEAT($seat) }, whose seat is on another device.
about-words-needed = If that is you, open the link there, or type your six recovery words to play on here.
words-label = Recovery words
recover-seat = Recover my seat
show-qr-code = QR code
link-qr-code = The link as a QR code
about-settling = What comes of this move hangs on a hidden card, so your friend’s device settles it.
close-turn = End my turn in this link too
verdict-awaited = Once every seed has arrived, this device will check the game.
verdict-fair = Checked: every hand, draw and roll of this game was fair.
verdict-unfair = This game was not fair. At action { $step }, the device of { SEAT($seat) } said something that its own seed contradicts.
verdict-unfair-someone = This game was not fair. At action { $step }, it parts from what the seeds give.
verdict-partial = This device lacks part of the game. To check it, ask your friend for the result as a file.
verdict-other-version = This game could not be checked, because it was played with more than one version of Gunbai.
event-link-elsewhere = The game goes on from where it got to on another device.
notice-link-caught-up = This seat has played on another device since. The game goes on from there.
invalid-words-count = There should be { $wanted } words, and here are { $found }.
invalid-words-unknown = “{ $value }” is not a recovery word. Check its spelling.
invalid-words-wrong = These are not the words of { SEAT($seat) } in this game. Check them, and their order.
invalid-link-lean = This link has only the latest moves, which is not enough for a new device. Ask your friend to send it as a file.
invalid-link-missed = This device has missed a turn. Open the link before this one, or ask your friend for the file.
invalid-link-other-version = This link cannot be followed, and it comes from another version of Gunbai. Bring both up to date, and ask for it again. Your game is unchanged.
invalid-not-by-link = This would show hidden cards to both players, so a game by link cannot have it.
error-not-replayed = The record holds everyone’s cards, so it can be exported once this device has checked the game.

## Rooms

room-of = A room for { $title }
room-waiting = Waiting for players
send-invitations = Send each friend their invitation.
room-begins = The game begins when everyone has sat down.
you-are-invited = You are invited to play as { SEAT($seat) }.
take-seat = Take this seat
seat-vacant = Not here yet
seat-present = Here
seat-away = Away
invitation-for = Invitation for { SEAT($seat) }
watch-link = Link for spectators
own-link = Your own link, for another device. Keep it secret
room-links = Links
close = Close
watching = Watching
leave-room = Leave
ask-leave = Take this room off your list? Your link will still open it.
reconnecting = Connection lost. Reconnecting…
days-left = { $days } d { $hours } h
clock-waits = { SEAT($seat) }’s clock starts when they open the game.
proposal-take_back = { SEAT($seat) } asks to take back an action.
proposal-rematch = { SEAT($seat) } offers a rematch.
proposal-waiting = Waiting for an answer.
proposal-declined = Your request was declined.
agree = Agree
decline = Decline
withdraw = Withdraw
to-rematch = Go to the rematch
back-to-room = To the room, for a rematch
result-abandoned = Abandoned
outcome-abandoned = Left unplayed for 90 days
event-abandoned = Nobody has played for 90 days, so the game ends.
error-no-such-room = There is no such room. The link may be incomplete, or the room may have been cleared away after 90 days without a move.
error-seat-taken = This seat has been taken. If it is yours, use the browser in which you took it, or your own link.
error-one-seat-each = In a room each person has one seat. Make the others friends or CPUs.
invalid-not-in-a-room = A room cannot have this option, since its guests would not see it before sitting down.
error-only-watching = Spectators can only watch.
error-moved-on = The game had moved on, so that was not done. This is how it stands now.
error-not-now = That cannot be done at this point of the game.
error-already-declined = That has been declined already.
error-room-crowded = Too many pages have this link open.
error-too-many-rooms = You are in { $rooms } rooms already. Leave one under “My games”.
error-too-long-a-game = A game in a room may have at most { $steps } actions.
error-server-full = This server is full. Try again later.
error-too-fast = Too much has been asked too quickly. Wait a moment.
error-cpu-busy = The CPU is busy with other games. It will play shortly.
error-needs-cookie = This server tells players apart by a cookie. Allow cookies for it, and reload the page.
error-already-hosted = Another Gunbai is hosting the rooms in { $path }. Stop it, or choose another folder with --data.

## The static site

loading-engine = Loading the rules…
starting-engine = Setting out the table…
notice-in-browser = Everything runs and is saved in this browser, offline too.
error-engine = Gunbai could not be loaded ({ $cause }). Check the connection, and reload the page.
error-browser-storage = This browser’s storage is not answering ({ $cause }). Load the page again. A private window or a privacy setting may forbid it.
