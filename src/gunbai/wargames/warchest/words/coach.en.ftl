## The reasons of hints

reason-locations = It gains you a location.
reason-approach = It brings a unit nearer to a location that is not yours.
reason-garrison = It puts a unit on a location of yours, where no enemy can step in.
reason-threat = It brings another enemy unit within your reach.
reason-presence = It puts another unit on the board.
reason-bolster = It makes a unit harder to destroy.
reason-orders = A greater share of your coins will give orders to units on the board.
reason-coins = It adds a coin to those that you draw from.
reason-initiative = It gains you the initiative.
reason-forts = It turns the forts to your advantage.
reason-cure = It frees a unit of yours from poison.
reason-deceit = It puts a decoy among the enemy’s coins.
reason-return = It rids you of a decoy.
reason-poisons = It poisons the { NAME($unit) }, whose coins can then do little but cure it.
reason-razes = It fells the fort on { $at }.
reason-hits = It strikes the { NAME($unit) }, which has { $coins ->
    [one] only one coin
   *[other] { $coins } coins
} on the board.

## The referee’s hand

subject-game = The game
subject-stack = { $at }: { SEAT($seat) }’s { NAME($unit) }
subject-location = { $at }: a location
subject-coins = { SEAT($seat) }’s { NAME($unit) }: coins
subject-royal = { SEAT($seat) }’s { name-royal }
subject-decoy = { NAME($coin) }
subject-decree = Decree: { NAME($decree) }
subject-card = On offer: { NAME($unit) }
adjust-round = Round
adjust-turn = To play
adjust-initiative = Initiative
adjust-initiative_moved = It has changed hands this round
adjust-end-turn = End this turn
adjust-add-decree = Show a decree
adjust-withdraw-decree = Put it away
adjust-seal = Sealed by { SEAT($seat) }
adjust-height = Coins in the stack
adjust-move = Move to
adjust-lift = Take it off the board
adjust-control = Controlled by
adjust-fort = Fort
adjust-place = Put one on
adjust-hand = In the hand
adjust-bag = In the bag
adjust-face_up = Discarded face-up
adjust-face_down = Discarded face-down
adjust-supply = In the supply
adjust-exchange = Exchange for
held-by-nobody = Nobody
adjust-poison = Poison counter
adjust-holder = Held by
adjust-zone = Where it lies
unpoisoned = None
at-home = Nobody: it is at home
