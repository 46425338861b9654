## How a piece moves

gait-ways = { $ways ->
         [forward] forward
         [orthogonal] orthogonally
         [diagonal] diagonally
        *[any] in any direction
    }
gait-slides = { $length ->
         [1] Moves and attacks 1 square { gait-ways }.
        *[other] Moves and attacks up to { $length } squares { gait-ways }.
    }
gait-jumps-knight = Jumps 2 squares one way and 1 to the side, over anything.
gait-jumps-double = Jumps exactly 2 squares in any direction, over anything.
gait-jumps = { $short ->
         [0] Jumps exactly { $long } orthogonally, over anything.
        *[other] Jumps { $long } one way and { $short } to the side, over anything.
    }
gait-shoots = Shoots up to { $length } squares { gait-ways }, staying where it is.
gait-casts = Casts { NAME($spell) }.
gait-promotes = Becomes a { NAME($piece) } on the far rank.

## Whom a card, spell or trait is aimed at

aim-subject = { $to ->
         [friend] One friend
         [friends] All friends
         [enemy] One enemy
         [enemies] All enemies
        *[square] An empty square
    }
aim-anchor = { $near ->
         [user] this piece
         [friend] a friend
        *[other] your { NAME($near) }
    }
aim-anywhere = { aim-subject }.
aim-camp = { aim-subject } in your camp.
aim-within = { aim-subject } within { $reach } of { aim-anchor }.
aim-around = { aim-subject } in the { $reach ->
         [1] ring
        *[other] { $reach } rings
    } around { aim-anchor }.
aim-only = Only: { NAME($kinds) }.
aim-spares-king = Never a king.
aim-splash = Also the enemies in the { $reach ->
         [1] ring
        *[other] { $reach } rings
    } around it.
when-entry = Trap: the next enemy to end a move in your half.
when-taking = Trap: the next enemy to take one of your pieces.
when-card = Trap: the next card that the enemy plays.
when-king_attack = Trap: the next attack on your king.

## What it does

under-one_hit = Under the one-hit rules:
under-hp = Under the HP rules:
does-lengthen = Moves { $amount } further this turn (not a jump or a shot).
does-enrage = On taking a piece this turn, it may move once more.
does-embolden = Attack +{ $amount } this turn.
does-sharpen = Attack +{ $amount } for good.
does-toughen = Maximum HP +{ $amount }, and HP with it.
does-lengthen-less = Moves { $amount } less far until its turn ends (not a jump or a shot).
does-embolden-less = Attack −{ $amount } until its turn ends.
does-sharpen-less = Attack −{ $amount } for good.
does-toughen-less = Maximum HP −{ $amount }, and HP with it, to no less than 1.
does-heal = Heal { $amount } HP.
does-shield = Give a shield of { $amount }.
does-poison = Poison: it falls at the end of its second turn.
does-poison-hp = Poison: { $amount } wounds at the end of each of its next two turns.
does-bind = Bind: it can do nothing on its next turn.
does-ward = Ward off the next blow, and lift poison and binding.
does-cleanse = Lift all poison and binding from your pieces. If there is none, draw { $amount }.
does-take = Take it.
does-wound = Deal { $amount } wounds.
does-advance = Each steps forward if it can.
does-push = Push them up to { $amount } squares away.
does-recall = Bring it back from the field to your camp.
does-swap = It changes places with your king.
does-promote = It becomes a { NAME($piece) }.
does-turn = It comes over to your side.
does-summon = Summon a { NAME($piece) }.
does-fence = Fence it, and its left and right, against the enemy for one turn. Strongholds stay open.
does-hasten = Actions +{ $amount } this turn.
does-draw = Draw { $amount } cards.
does-discard = The enemy discards a card at random.
does-cancel = Cancel it.
