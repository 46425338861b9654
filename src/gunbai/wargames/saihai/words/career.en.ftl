## The camp

career = Career and puzzles
home-camp = Home camp
home-camp-title = Saihai: home camp
to-home-camp = To the home camp
career-rules = The career’s rules
coins-name = Coins
coins = ◎{ $coins }
part-chronicle = Chronicle
part-free = Free battle
part-expedition = Expedition
part-puzzles = Puzzles
part-overlord = The overlord’s camp
part-recruiting = Recruiting
part-army = Army
part-deck = Deck
part-backup = Backup
about-free = Under either rule set
about-own-army = The back row and its trait
about-own-deck = Your thirty cards
about-backup = Carry it all to another browser
kinds-owned = { $count } of { $of } kinds owned
expedition-closed = Opens after chapter { $chapter }
overlord-closed = Opens after a whole expedition
in-hand = Unfinished: { $title }
carry-on = Carry on
open-chronicle = Open the chronicle
chronicle-done = The chronicle is complete
outline-coins = Coins: ◎{ $coins }
outline-chapters = Chapters won: { $count } of { $of }
outline-puzzles = Puzzles solved: { $count } of { $of }
outline-collection = Pieces and rare cards: { $count }
outline-expeditions = Expeditions completed: { $count }
outline-on-the-road = Expedition’s camps taken: { $count }
outline-at-home = No expedition under way
outline-overlord = Wins over the overlord: { $count }

## Before a battle

chapter-number = Chapter { $number }
chapter-titled = Chapter { $number }: { $title }
expedition-number = Camp { $number }
puzzle-number = No. { $number }
lesson = The lesson
foe-trait = Trait: { NAME($trait) }
foe-pieces = How these pieces move
extra-cards = Opening hand +{ $count }
pays-first = The first win here pays the larger reward.
pays-again = You have won here before, so it pays the smaller reward.
win-pays = A win pays ◎{ $coins }
enemy-level = Cinnabar’s level
prize-at-level = ◎{ $coins } (×{ $share })
free-rules = Rules
march = March
about-career-practice = Take back freely, for no reward.
ask-abandon = “{ $title }” is unfinished. Give it up and begin this battle?
abandon = Give it up

## After a battle

practice-pays-nothing = A practice game pays nothing, and opens nothing.
first-time = First time
next-chapter = The next chapter
next-puzzle = The next puzzle
fight-again = Fight again
opened-expedition = The expedition is open!
opened-overlord = The overlord’s camp is open!
revive = Revive for ◎{ $price }
about-revive = Once a battle: your king returns with two Pawns, and it is your turn. You have ◎{ $coins }.
event-revive = { SEAT($seat) } rallies the broken line.
event-returns = { SEAT($seat) }’s { NAME($piece) } returns on { $at }.

## Recruiting

pull = { $count ->
         [one] Pull once
        *[other] Pull { $count } times
    } for ◎{ $price }
about-guarantee = Ten pulls always hold a card of ★4 or better.
until-pity = { $count ->
         [one] The next pull is a ★5 card.
        *[other] A ★5 card will come within { $count } pulls.
    }
about-refund = You can own { $most } of each. One more, or a ★3 card, of which you have enough, comes back as ◎{ $coins }.
rates = Rates
rate-of-cards = Of cards
rate-of-all = Of all pulls
a-piece = A piece
a-card = ★{ $stars } card
last-pulls = Your last pull
gained = Gained
refunded = ◎{ $coins } back
owed-to-guarantee = Guaranteed
owed-to-pity = After 50 without
collection = Collection
from-expedition = Expedition only
only-what-is-owned = Only what you own is listed. To get more:
in-use = Saved, and used in the career’s battles.
not-saved-yet = It is saved as soon as it is legal.

## The expedition

about-expedition = Take five camps in a row with this army and your deck. The fallen do not return, and nothing can be rearranged. After each win you choose a reward.
about-purse = Each win adds to the purse. Retreat and you keep it all; lose and you keep half. Take all five for ◎{ $bonus } more, and the new pieces that survive stay with you.
depart = Set out
your-host = Your army
purse = Purse: ◎{ $coins }
purse-at-stake = The fallen do not return. A defeat halves the purse of ◎{ $coins }.
retreat = Retreat
retreat-with = Retreat with ◎{ $coins }
ask-retreat = End the expedition and take ◎{ $coins } home? Pieces that joined on the way do not come with you.
choose-spoils = Choose a reward
spoils-reinforcements = Reinforcements
spoils-strategist = Strategist
spoils-promotion = Promotion
about-spoils-reinforcements = Spears fill the marked gaps.
about-spoils-strategist = One more card in each opening hand.
about-spoils-promotion = The marked Pawns or Spears become Warriors.
about-spoils-piece = It takes the marked square, and is yours if it lives to the end.
back-to-the-road = On with the expedition
fallen = Fallen: { NAME($pieces) }
joined = Joining your collection: { NAME($pieces) }
expedition-completed = All five camps are taken.
expedition-lost = The expedition is over, and half the purse comes home.
bonus-expedition = That includes ◎{ $coins } for completing it.

## Puzzles

about-puzzles = Take Cinnabar’s king within the turns given, against its best defence. Each pays ◎{ $pay } the first time, and all { $count } pay ◎{ $bonus } more.
puzzle-turns = { $turns ->
         [one] 1 turn
        *[other] { $turns } turns
    }
puzzle-goal = Take the king { $turns ->
         [one] this turn
        *[other] within { $turns } turns
    }.
solved = Solved
retry = Start again
ask-undo-puzzle = Going back makes this attempt practice, so it can no longer count as a solve. “Start again” costs nothing.
hint-piece = Use the { NAME($name) } on { $at }.
hint-card = Play { NAME($name) }.
hint-end = End the turn.
hint-target = { $verb ->
         [move] Move it to { $to }.
         [attack] Attack { $to }.
         [shoot] Shoot at { $to }.
         [cast] Cast its spell on { $to }.
        *[play] Aim it at { $to }.
    }
hint-no-target = { $verb ->
         [cast] Cast its spell.
        *[play] It needs no target.
    }
hint-too-late = The king can escape from here. Take back, or start again.
bonus-puzzle = That includes ◎{ $coins } for solving them all.

## Backups

about-saving = Your coins, collection, armies, progress and unfinished games save by themselves. A backup file carries them to another browser or machine.
save-backup = Save a backup
restore-file = Restore from a file…
career-now = Now, to be replaced
career-in-backup = In the backup
about-restoring = A copy of what you have now is kept on this page, so you can go back to it.
restore = Restore
restored = The backup is restored.
old-copies = Copies set aside
replaced-at = Set aside on { $when }
go-back-to-copy = Go back to it…

## Refusals

refusal-too-few-coins = That costs ◎{ $price }, and you have ◎{ $coins }.
refusal-chapter-closed = Win the chapters before this one first.
refusal-overlord-closed = The overlord’s camp opens once you have completed an expedition.
refusal-expedition-closed = The expedition opens after chapter { $chapter }.
refusal-expedition-under-way = An expedition is already under way.
refusal-no-expedition = No expedition is under way.
refusal-still-fighting = Finish the expedition’s battle first.
refusal-spoils-first = Choose your reward first.
refusal-no-spoils = There is no reward to choose now.
refusal-no-revive-here = An expedition, a puzzle or a practice game cannot be revived.
refusal-revived-already = A battle can be revived only once.
refusal-not-beaten = Only a battle lost by its king or the strongholds, before the last round, can be revived.
refusal-no-hint = Hints are for your own turns in a puzzle.
invalid-not-owned = This uses { $used } of { NAME($name) }, and you own { $owned }.
