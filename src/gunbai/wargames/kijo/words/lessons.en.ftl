lesson-shooting = The first shot
lesson-shooting-1 = Robots called ATs fight it out on a desk, and the last side with an AT wins. Yours is the blue Badger. Touch the red Trooper and press “Attack”: it takes 3 or more on one die.
lesson-shooting-2 = A hit! The enemy had its go, and a new turn began with a roll for who goes first. Each side moves and then shoots. You are well placed, so press “End movement”.
lesson-shooting-3 = The ring on the Trooper shows how little HP it has left. Touch it and attack to finish it off.
lesson-shooting-done = The desk is yours. Move, shoot, and fight hand to hand: that is every side’s turn.

lesson-moving = Walking and roller dash
lesson-moving-1 = There are no squares: everything is measured in centimetres. Tap the desk near your Trooper, or drag it, then press “Confirm”. It walks 15 cm, but the cloth costs double and climbing the book adds its height.
lesson-moving-2 = A roller dash goes much farther, on level, bare desk only. Choose “Dash”, tap far up the desk from your Scout, and confirm.
lesson-moving-done = Until its next move, a dashing AT is −1 to hit, and its own shots are −1 too.

lesson-cover = Cover
lesson-cover-1 = The tall box hides the Trooper, so it cannot be shot at. Tap a place beside the box: if a number appears over the enemy, you would have a shot from there. Confirm the move, then attack the Trooper.
lesson-cover-done = Partial cover is −1 to hit, and so is a target beyond the solid range ring. Kneeling after a walk makes low things better cover.

lesson-reacting = Reactions
lesson-reacting-1 = Trooper 1 has hit you, but your die matched its roll, so you may react. Press “Dodge on the spot”, or tap the desk and confirm to slip up to 5 cm as you dodge.
lesson-reacting-2 = Each reaction also lets you hit back. Press “Counter” to do so with your carbine.
lesson-reacting-3 = Trooper 2 hits you too, and you react again. This time press “Raise the shield”, which takes the damage on its own HP.
lesson-reacting-done = You will not always be so lucky: each further attack in a phase makes the reaction check −1 more. So gang up on one enemy.

lesson-volley = Declare, then resolve
lesson-volley-1 = A side declares all its attacks before any die is rolled. Touch your Trooper, then the Raider, and press “Attack”.
lesson-volley-2 = Your Scout’s shotgun sprays a wedge to one side of its target. Touch the Raider, choose the swing that catches the Lancer as well, and attack.
lesson-volley-3 = Your Guard’s carbine is empty. An AT can reload or swap weapons in place of shooting, and the weapon works from the next turn. Press “Reload”.
lesson-volley-4 = Now you choose the order. Touch the AT that should fire first.
lesson-volley-done = A declared shot is spent even if its target has already fallen, so do not aim everything at an enemy that is nearly finished.

lesson-melee = Melee
lesson-melee-1 = The red disc is the Gunner’s zone of control. Ending a move in it starts a melee, in which the Gunner cannot use its bazooka. Choose “Dash”, tap inside the disc, and confirm.
lesson-melee-2 = In melee you hit on 3 or more, whatever the cover or dashing. Touch the Gunner, and attack with the axe.
lesson-melee-3 = An AT cannot simply walk out of a melee, but after the attacks it may try to break away on 4 or more. Tap the desk outside the disc, and confirm.
lesson-melee-done = Melee is how you silence a big gun. Beware of shooting into one: the shot may hit your own AT.

lesson-puzzle = The last turn
lesson-puzzle-1 = This is the last turn, and the defender wins if the Marksman is still standing. It has 2 HP, but both your guns are empty. Find a way to destroy it now.
lesson-puzzle-done = Fists need no ammunition, and your Scout had a clear run. You are ready for a first game.

diagram-deployment = Three sides, each with a strip 10 cm deep. The third has yet to deploy.
diagram-zones = The white ring is A1’s walk, which can enter B1’s zone. B2 is of the heavy class, so its zone is wider.
diagram-shooting = B1 is within effective range, and B2 only within maximum range. Over each are the face needed and the chance of a hit that no reaction stops.
diagram-cover = B1 is in the open, the book gives B2 partial cover, and the tall box hides B3 altogether.
diagram-spread = The two wedges of a shot at B1. Swung left, it catches B2 as well.
diagram-blast = A blast on B1 also catches B2, but not B3.
diagram-smoke = A1 can shoot at B1, but the smoke hides B2.
diagram-into-melee = A shot at B1 is as likely to fall on A2, and the melee blocks the line to B2.
