lesson-king = Take the king
lesson-king-1 = Two armies take turns, one piece at a time, and whoever takes the enemy king wins. You are Indigo, at the bottom. Touch your Knight on b2, then b5: it runs up to four squares in a straight line.
lesson-king-2 = To attack, move on to an enemy, and one hit takes it. Touch the Knight, then the Scout framed in red on e5.
lesson-king-3 = Nobody calls “check” here, and Cinnabar has left its king in your path. Take it.
lesson-king-done = That is a win. Your own king can be taken just as suddenly, so a red frame warns you when it is under attack.

lesson-pieces = Jump, shoot and promote
lesson-pieces-1 = Each piece moves in its own way; touch one to read its card. The Leaper jumps over anything. Touch it and take the Warrior beyond the river.
lesson-pieces-2 = The Archer attacks up to two squares away without leaving its square. Shoot the Scout on g5.
lesson-pieces-3 = A Pawn only steps forward, but on the far rank it becomes a Warrior. Move yours from a8 to a9.
lesson-pieces-done = There are fourteen kinds of piece, and you need not learn them first: touch one of yours and its squares light up.

lesson-cards = Cards cost no action
lesson-cards-1 = You draw a card each turn, and may play any number, before or after your move. Your Knight is one square short of the enemy Mage. Touch March, then the Knight.
lesson-cards-2 = That cost no action, so the Knight can still move. Take the Mage on c7.
lesson-cards-3 = Your action is spent, but you can still play cards. Touch Snipe, then the Warrior on g5, which is within three squares of your Archer.
lesson-cards-4 = While you hold a card, the turn waits for you. Keep Gale for later, and press End turn.
lesson-cards-done = Two pieces in one turn. Cinnabar has a hidden hand too, so keep a little more room around your king than the board suggests.

lesson-spells = Spells and traps
lesson-spells-1 = A spell takes your action, and can be cast every turn. Touch your Mage, press the spell’s button, and throw a Fireball over the Pawn at the Horseman.
lesson-spells-2 = A trap is a card laid face down. Pitfall takes the next enemy to come into your half. Touch it and play it, and watch their Knight.
lesson-spells-done = The Knight fell in. The enemy sees only how many traps you have laid, and each crumbles after three of its turns.

lesson-strongholds = The three strongholds
lesson-strongholds-1 = The purple squares are strongholds, and they are the other way to win. You stand on two. Run your Knight up to the third, on h8.
lesson-strongholds-2 = You must hold all three as two of your turns running begin, and this is the first. Their Warrior has come up beside h8. Shoot it with your Crossbow, leaving the three where they stand.
lesson-strongholds-done = You won without touching the king. Even two strongholds are worth having: they draw you an extra card each turn.

lesson-puzzle = Win in one turn
lesson-puzzle-1 = Take the king this turn. Your Knight is facing it, but is one square short, and a Warrior stands in the way. You have two cards.
lesson-puzzle-done = Cards and pieces together win battles. You are ready for a first game, and Hint is there whenever you want it.

## Diagrams

diagram-moving = The Knight runs up to four squares. It stops short of a friend, and can take the first enemy in its way.
diagram-shooting = The Crossbow can shoot the Scout on e8. The forest shields a5, and its own Pawn shields h5.
diagram-river = The Leaper jumps the river, which stops the Knight beside it.
diagram-swamp = The Horseman could go three squares, but each move that enters a swamp ends there.
diagram-ranges = Snipe reaches three orthogonal steps from the Archer: e7 and g5, but not c6, which is four.
diagram-camp = Levy summons in the three nearest ranks, and around the fort that Indigo holds on h7.
