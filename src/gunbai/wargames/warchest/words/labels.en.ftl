## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-coins = Coins
pack-label-tactic = Tactic
pack-label-attributes = Attributes
pack-label-restrictions = Restrictions

## The words that the form offers. A unit’s card gives each in full

pack-word-shoot = Shoot two hexes away
pack-word-shoot_straight = Shoot in a straight line
pack-word-charge = Step, then attack
pack-word-lance = Charge in a straight line
pack-word-ride = Take two steps
pack-word-ride_home = Ride to your location
pack-word-order_step = Have a friend step
pack-word-order_attack = Have a friend attack
pack-word-both_maneuver = Both stacks maneuver
pack-word-recruit_and_act = Recruit, then act
pack-word-control_and_proclaim = Take control, then proclaim
pack-word-bolster_friend = Bolster a friend
pack-word-charge_fort = Step, then attack a fort
pack-word-attack_twice = Attack twice
pack-word-bombard = Bombard
pack-word-follow_friend = Follow a friend
pack-word-step_and_poison = Step, then poison
pack-word-poison_from_afar = Poison from afar
pack-word-infiltrate = Infiltrate a location
pack-word-skirmish = Two steps to an enemy
pack-word-frenzy = Gives up coins to go on
pack-word-pushes = Pushes an enemy
pack-word-builds = Builds forts
pack-word-steps_after_attack = Steps after attacking
pack-word-draws_and_spends = Draws a coin and spends it
pack-word-culls = Culls the poisoned
pack-word-deceives_after_control = Decoy after taking control
pack-word-steps_after_deploy = Steps after deploying
pack-word-bolsters_on_deploy = Deploys bolstered
pack-word-maneuvers_on_recruit = Maneuvers when recruited
pack-word-tactic_on_recruit = Uses its tactic when recruited
pack-word-maneuvers_after_decree = Maneuvers after a decree
pack-word-shields_friends = Shields friends
pack-word-loses_from_supply = Loses coins from the supply
pack-word-deceives_when_attacked = Decoy when attacked
pack-word-two_stacks = Two stacks
pack-word-deploys_beside_friends = Deploys beside friends
pack-word-strikes_back = Strikes back
pack-word-repels_unbolstered = Repels the unbolstered
pack-word-repels_bolstered = Repels the bolstered
pack-word-no_ordinary_attack = No ordinary attack
pack-word-tactic_needs_bolster = Tactic only while bolstered
pack-word-tactic_needs_royal = Tactic costs the Royal Coin
