lesson-battle = How to win
lesson-battle-1 = Two armies fight up to three battles, and the first to win two takes the match. It is one each, and you are Indigo, with one unit left. Touch your Lighthouse Guard, then the Peat Brutes, to attack.
lesson-battle-2 = Each side adds a roll to its unit’s strength, 5 against 4 here, and the higher total wins. A roll is the die printed on the top card of your action deck. You need no cards this time: touch “Pass for this combat”.
lesson-battle-done = The loser is destroyed. When nobody has more to do, the side with more strength left wins the battle, and this one wins you the match.

lesson-muster = Hiring an army
lesson-muster-1 = Each battle begins with a muster, in which you take turns to buy cards. You have 10 gold, and a card’s price is in its corner. Touch the Gate Wardens, then your line marked “Battle”.
lesson-muster-2 = You draw a new card for each that you buy. The reserve line is safe from most attacks, and archers can shoot from it. Put the Beacon Archers there.
lesson-muster-3 = An attachment improves one unit. Spend your last 2 gold: touch Good Steel, then the unit that is to carry it.
lesson-muster-done = The battle begins, with five action cards each. A real muster has 20 gold, then 25, then 30, and you can stop early with “End muster”.

lesson-tactics = Tactic cards
lesson-tactics-1 = In a battle you take turns to give one command. Attack the Peat Brutes with your Oathbound Shields: 4 against 4, an even fight so far.
lesson-tactics-2 = Before the roll, both sides may play tactics. The fighting unit pays with its tactic points, which refill after each combat. Touch Press On and play it, for +1 strength.
lesson-tactics-3 = Now it is 5 against 4. Cards that you keep can win a later fight, so touch “Pass for this combat” and roll.
lesson-tactics-done = You won, and your unit is now committed: it has acted, and can only defend for the rest of the battle. So choose each unit’s one fight with care.

lesson-blocking = Blocking
lesson-blocking-1 = The Peat Brutes are attacking your weak Harbour Slingers. A faster unit can step in: cavalry is faster than infantry, and flyers are fastest. Touch your Ram Riders to block.
lesson-blocking-2 = The Riders are the defender now, and some tactics work only for a defender. Play Lock Shields, then touch “Pass for this combat”.
lesson-blocking-done = The attacker is destroyed, and your Slingers are still ready. Before you attack, look for the enemy’s ready cavalry and flyers.

lesson-shooting = Shooting
lesson-shooting-1 = A shooter sets its ranged value against the target’s strength, and is not hurt if it loses. Touch your Tower Arbalests, then the Peat Brutes, then “Pass for this combat”.
lesson-shooting-2 = A hit commits a ready unit, so the Brutes have lost their attack. A hit on a committed unit destroys it. Shoot them with the Beacon Archers, and pass for the combat again.
lesson-shooting-done = Two shots, and no risk. Like any attacker, a shooter commits once it has acted.

lesson-rout = Rout and follow-up
lesson-rout-1 = After destroying a unit, a ready winner rolls again, and routs the enemy if that beats the loser’s leadership. The Sellswords have only 1. Attack them with your Ram Riders, then pass for the combat.
lesson-rout-2 = A rout! The Riders may attack once more, though the enemy chooses whom. Touch “Follow up”, then pass for the combat.
lesson-rout-done = Two units for one command. A follow-up is a real fight, so halt if the enemy could send something stronger to meet it.

lesson-puzzle = Win without a roll
lesson-puzzle-1 = The last battle: your three units total 4 strength, and the Tollkeeper has 6. It is committed, so the battle ends as soon as you pass. Read your hand: can you win in two commands, without a fight?
lesson-puzzle-done = Victory counts with strength at the end, so it is 7 to 6. Always count before you attack. You are ready for a first match; if you are stuck, press Hint.

diagram-committed = Each side has one ready unit and one committed. Only Indigo’s ready one is lit, since only it can take a command.
diagram-reach = Cavalry attacks from either line, but reaches only the enemy’s battle line. The Fen Witch is safe in reserve.
diagram-block = The Peat Brutes attack the Harbour Slingers. Only the Ram Riders can block: the Wardens are committed, and the Lamp Bearers no faster.
diagram-range = From the reserve line, medium range reaches the enemy’s battle line but not its reserve.
