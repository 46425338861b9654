lesson-objectives = Hold the objective
lesson-objectives-1 = Two forces fight over three objectives, and more points win. This is the last turn, and the score is level. Touch your Lamplighter, the blue model, to activate it.
lesson-objectives-2 = Tap the table within 1″ of the middle objective and press Confirm; the measuring is done for you. Then keep pressing the button under the table to pass the rest of the turn.
lesson-objectives-done = You won by a point. Each objective that you hold scores 2 as your turn starts and 1 as a round ends, unless an enemy is within 1″ of it too.

lesson-arc = Arc and attacks
lesson-arc-1 = You have seven Arc (◆), and each turn begins by giving one to a unit. Each Arc on a unit adds a die to its attacks. Touch your warjack, the Sentry, to charge it.
lesson-arc-2 = You hold no cards yet, so press No cypher. Then touch the Sentry to activate it.
lesson-arc-3 = Touch the Duellist to see the Rail Gun’s chance of hitting, then press Attack. Both sides roll, and you hit if you roll more strikes.
lesson-arc-done = After a hit, the weapon’s POW is rolled against the target’s ARM for damage. A warjack attacks with each of its weapons, and a warrior with one.

lesson-squads = Squads and cover
lesson-squads-1 = Each turn you activate one unit and one solo. A squad is one unit of several models. Touch any of your Watch Rifles.
lesson-squads-2 = Each model makes its own attack. Touch a Long Rifle and compare the odds: the enemy behind the wall has cover (▣), which adds two dice to its defence. Touch either, and press Attack.
lesson-squads-3 = A unit may move before or after its attacks. Drag one model, or tap the table, and the others follow it. Try the near side of your own wall, then press Confirm.
lesson-squads-4 = Press End activation.
lesson-squads-done = The squad now has an activation token. It cannot act again until all your units have one, or the round ends.

lesson-cyphers = Cyphers
lesson-cyphers-1 = Cyphers are cards. You may play one before your activations and one after. Touch Iron Lattice, then your squad, to add to its armour.
lesson-cyphers-2 = Your units would act now. For this lesson, press Activate no more.
lesson-cyphers-3 = A Fury is an attack through a relay, such as your Lamplighter, with an extra die for each Arc in your well. Touch Hammer of Noon, then the Duellist, and press Attack.
lesson-cyphers-done = Arc in the well powers Furies, and Arc on a unit powers its weapons. You draw back up to five cyphers each turn, so use them freely.

lesson-gates = Void gates
lesson-gates-1 = Most of your force starts in reserve, and arrives through void gates. This gate holds 3 Arc, and the Breakers cost 2. Touch them in the reserve, then press Confirm.
lesson-gates-2 = The Arc that you paid has gone back to your well. Press Next.
lesson-gates-3 = Now place a gate for next turn. Tap within 5″ of your Lamplighter, as near to an objective as you like, and press Confirm.
lesson-gates-done = Destroyed units return to the reserve too, all but heroes. So a gate well forward matters more than any one fight.

lesson-puzzle = Win on the last turn
lesson-puzzle-1 = It is the last turn, the score is level, and the Duellist is about to score the middle objective. You can activate both your warjack and your solo. Win without needing a die, then pass to the end of the turn.
lesson-puzzle-done = Deny one objective and take another: that is most of the game. You are ready for a first one, and Hint is there whenever you want it.

## Diagrams

diagram-objectives = Indigo secures the left objective. Both sides are within 1″ of the middle one, so neither scores it.
diagram-sight = The Longshot can attack the lit enemies, even past another model. The building hides the third.
diagram-cover = The enemy on the left is within 1″ of a wall that hides part of it, and has cover. The one on the right is too far behind its wall.
diagram-move = A model moves up to its SPD, here 5″. Each inch of the rough ground on its right costs two.
diagram-gates = A gate may be placed within 5″ of a warrior, even next to an objective.
