lesson-locations = How to win
lesson-locations-1 = The first to hold six locations wins, and you, Indigo, hold five. Each coin in your hand is one order for the unit with its picture. Touch a Swordsman coin, then the free location c3.
lesson-locations-2 = Standing on a location is not enough. Taking it is another order, and costs another coin. Touch your last coin, then “Take control”.
lesson-locations-done = Six locations, and the game is yours. Every turn is like these: one coin, one action.

lesson-deploying = Bringing units on
lesson-deploying-1 = A game begins with an empty board, because the coins are your soldiers too. Touch a Pikeman coin, then one of your two locations, to deploy it there.
lesson-deploying-2 = You can have only one unit of each type, but more coins make it harder to destroy. Touch the other Pikeman coin, then “Bolster”.
lesson-deploying-3 = A unit deploys only on an empty location of yours. Put the Swordsman on the one that is left.
lesson-deploying-done = A coin on the board no longer comes back to your hand. Both your Pikeman coins are there now, so you would have to recruit another to give it orders.

lesson-attacking = Attacking
lesson-attacking-1 = A unit attacks an enemy next to it, and there are no dice. Touch a Pikeman coin, then the Cavalry on d5.
lesson-attacking-2 = An attack takes one coin out of the game for good. The Cavalry was bolstered, so it still stands. Attack it again.
lesson-attacking-3 = The enemy’s locations can be taken too, and your Light Cavalry stands on one. Touch its coin, then “Take control”.
lesson-attacking-done = One more location for you, and one fewer for Cinnabar. Nobody can step onto a unit, so standing on a location protects it.

lesson-bag = The bag and the supply
lesson-bag-1 = Any coin can be spent face-down, even the Royal Coin, which has no unit. Use it to recruit: touch it, then a unit in your supply. The more coins of a type you own, the more often that unit acts.
lesson-bag-2 = Whoever has the initiative plays first in each round, and Cinnabar has it. Touch either coin, then “Claim initiative”.
lesson-bag-3 = With nothing better to do, you can pass. Touch your last coin, then “Pass”, and the round will end.
lesson-bag-done = Each round everyone draws three coins. Your bag was empty, so your discards went back into it, the recruit among them. And now you lead.

lesson-tactics = Every unit is different
lesson-tactics-1 = Touch any unit to read its card. Many have a tactic: the Crossbowman shoots two hexes in a straight line. Touch its coin, then the Archer on d5.
lesson-tactics-2 = The Light Cavalry’s tactic is two steps for one coin. Touch its coin, then the location e5.
lesson-tactics-3 = Other abilities are free: the Swordsman may step after it attacks. Attack the Scout on b4, then touch b4 again to step in.
lesson-tactics-done = There are sixteen units in the base game, and an army has four. Read the enemy’s cards as well as your own.

lesson-puzzle = Win in three coins
lesson-puzzle-1 = You hold five locations and three coins. The only free location has a Scout standing on it. Can you win this round?
lesson-puzzle-done = Shoot, ride in, take control. You are ready for a first game, with these same armies. If you are stuck, press Hint.

lesson-nightfall = Nightfall: poison and decoys
lesson-nightfall-1 = The enemy’s Swordsman stands on a free location, ready to take it. Play your Saboteur’s coin and touch the Swordsman to poison it.
lesson-nightfall-2 = Its coins now cannot move it or take control until one is spent on a cure. Your own Infiltrator is poisoned too. Choose its coin, and press Cure.
lesson-nightfall-3 = Now use the Infiltrator’s tactic: step onto the enemy’s location on b4 and take it in one turn. Then give the enemy its decoy.
lesson-nightfall-done = The decoy will go round with the enemy’s coins and give no orders, until a turn is spent to return it. Choose Nightfall under Sets to play with these units.

diagram-set_up = The board for two. Each side holds two locations, and the six with a ring are free.
diagram-teams = The board for four has two more columns on each side, and four more locations.
diagram-archer = The Archer can shoot either enemy that is two hexes away, but not the one beside it. Dots are its steps.
diagram-lancer = The Lancer can charge the two enemies that lie along a clear straight line. It has no run-up to the one beside it.
diagram-light_cavalry = The Light Cavalry reaches any dot. It cannot ride through the Pikeman to the hex behind.
diagram-scout = The Scout can deploy on its side’s locations, or anywhere beside the Pikeman.
diagram-forts = The Swordsman can attack the enemy’s fort on e5, but not enter it. It can enter or attack the fort on c3, which nobody holds.
diagram-trebuchet = The bolstered Trebuchet reaches two or three hexes along a straight line, over the Scout. The Ensign on b4 is on no such line.
diagram-saboteur = The Saboteur can poison either enemy within two hexes, even the Knight. The Archer is too far away.
