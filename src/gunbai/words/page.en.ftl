## Home and the pages around it

tagline = An opponent and a referee, whenever you want a game
introduction = Tabletop wargames that know their own rules. Play the CPU, or a friend here or far away.
play-now = Play the CPU ({ $level })
choose-options = Set up a game
continue-heading = Carry on
more-of-game = More
reload = Reload
home = Home
sound = Sound
rules = Rules
contents = Contents
back = Back
cancel = Cancel
none = None
not-found = There is no such page
about = About and credits
about-name = A gunbai is the fan with which a general commands and a referee gives the verdict. Gunbai is free software under the MIT licence.
unofficial = Gunbai is unofficial, and no designer or publisher has endorsed it.
credit-icons = Pictures are from game-icons.net, by Lorc, Delapouite and other contributors, under CC BY 3.0. We have recoloured them.
credit-font = Headings are set in Shippori Mincho, by the Shippori Mincho Project Authors, under the SIL Open Font License 1.1.
about-keys = By keyboard: Tab visits whatever is lit, the arrow keys move around the table, Enter chooses, and Escape lets go.

## A new game

new-game = A new game of { $title }
start = Start the game
about-person = You, or a friend on this device
about-novice = Still learning, and misses things
about-veteran = Plays a sound game
about-elite = Looks further ahead
about-master = Thinks hardest
about-even = Follows your results
even-not-apart = Not with a friend elsewhere
strength-at = as strong as { $below }
strength-above = a little above { $below }
strength-between = between { $below } and { $above }
strength-under = a little below { $above }
even-named = { player-even } { $figure }
even-described = { even-named } ({ $words })
even-on-form = Even match is now at strength { $figure }, { $words }. It grows stronger when you win, and weaker when you lose or resign. Practice and unfinished games do not move it.
even-in-log = The CPU plays this game at strength { $figure }, { $words }.
even-next = Your next even match is at strength { $figure }, { $words }.
even-column = Strength now
even-in-results = { $figure }, { $words }
practice = Practice
about-practice = Take back as much as you like.

## My games

my-games = My games
newer-games = Newer games
older-games = Older games
games-unlisted =
    { $count ->
        [one] One saved game is damaged and cannot be listed.
       *[other] { $count } saved games are damaged and cannot be listed.
    }
no-games = There are no games yet.
start-one = Start one
team-separator = {" & "}
versus = {" vs "}
match-facts = { $players } · { $steps ->
    [one] 1 action
   *[other] { $steps } actions
} · { $when }
import = Import a record
ask-import = This is a game of { $title } ({ $facts }). { $standing }
add-to-my-games = Add to my games
export = Export
delete = Delete
ask-delete = Delete this game for good?
ask-export = A record holds everyone’s secrets, so exporting now makes this a practice game.
export-as-practice = Export as practice

## At the table

you = You
partner = Partner
your-turn = Your turn
your-response = Your response
response-of = { SEAT($seat) } to respond
you-won = You won
you-lost = You lost
you-lost-to = You lost to { SEAT($seats) }
thinking = Thinking…
hurry = Skip ahead
paused = Paused.
resume = Resume
ask-drop-plan = The move that you have planned is not confirmed, and will be dropped.
choose-target = Choose one of the things lit in gold.
choose-among = Choose: { $labels }.
looking-back = Looking back: after action { $step }.
to-start = To the start
step-back = One action back
step-on = One action on
to-present = To the present
inspector = Details
point-for-card = Choose a piece or a card to see what it does.
menu = Menu
sheet-menu = { menu }
sheet-log = { log }
sheet-card = Card
sheet-more = Forces
read-whole-card = Read the whole card
read-on = More
back-to-news = Back to what has happened
replay = Replay
see-rule = See the rule
log = Log
log-earlier = Show earlier plays
sentence-separator = {" "}
undo = Take back
ask-undo = Something has been drawn or revealed since your last action. Going back past that makes this a practice game.
ask-undo-result = The game is over. Going back gives up its result and reopens it as a practice game. Wins and losses already counted stay.
undo-as-practice = Take back as practice
turn-board = Turn board
auto-pass = Pass for me when I have no choice
pass-reactions = Pass every reaction, whatever I hold
resign = Resign
ask-resign = Resign this game for { SEAT($seat) }?
rematch = Rematch
see-board = See the board
pass-device = Hand the device to { SEAT($seat) }.
lift-curtain = Show my hand
rules-changed = This game began under an earlier version of the rules.
error-offline = Gunbai is not answering. Your games are saved. Start it again, or if someone else hosts it, try again in a while.
error-unexpected = Something went wrong, and nothing was changed. The terminal that runs Gunbai may say more.
