## Sides and players

name-side_0 = Indigo
name-side_1 = Cinnabar
name-side_2 = Pine
name-side_3 = Wisteria
seat-0 = Player 1
seat-1 = Player 2
seat-2 = Player 3
seat-3 = Player 4
seat-4 = Player 5
seat-5 = Player 6
seat-6 = Player 7
seat-7 = Player 8
seat-8 = Player 9
seat-9 = Player 10

## Profiles

name-terrier = Terrier
name-badger = Badger
name-mantis = Mantis
name-ox = Ox
name-tortoise = Tortoise
about-terrier = Light and quick
about-badger = The standard machine
about-mantis = Built for close work
about-ox = Heavy class
about-tortoise = Heavy class, thickly armoured

## Ready-made ATs

name-trooper = Trooper
name-raider = Raider
name-gunner = Gunner
name-scout = Scout
name-lancer = Lancer
name-marksman = Marksman
name-guard = Guard
name-bastion = Bastion

## Items and weapons

name-machine_gun = Machine gun
name-pistol = Pistol
name-long_rifle = Long rifle
name-shotgun = Shotgun
name-gatling = Gatling
name-bazooka = Bazooka
name-grenades = Grenades
name-smoke_launcher = Smoke launcher
name-shell = Shell
name-axe = Axe
name-lance = Lance
name-gun_claw = Gun-claw
name-arm_gun = Arm gun
name-claw = Claw
name-bayonet_rifle = Bayonet carbine
name-carbine = Carbine
name-bayonet = Bayonet
name-shield = Shield
name-tower_shield = Tower shield
name-armour_plates = Armour plates
name-booster = Booster
name-fists = Fists

## Poses and modifiers

name-stand = Standing
name-kneel = Kneeling
name-prone = Prone
name-long_range = long range
name-shooter_dashed = shooter dashed
name-target_dashed = target dashed
name-partial_cover = partial cover
name-dashed = Dashed
name-overloaded = Overloaded
name-attacked = Earlier attacks

## Desks

name-study = The study
name-tea_break = Tea break
name-library = The library
name-workbench = The workbench
name-box = Box
name-book = Book
name-mug = Mug
name-tin = Tin
name-eraser = Eraser
name-cloth = Cloth
name-paper = Paper
