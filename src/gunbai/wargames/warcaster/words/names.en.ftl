## Models

name-gate = Void Gate
name-mantlet = Mantlet
name-watch_rifles = Watch Rifles
name-breakers = Breakers
name-bulwarks = Bulwarks
name-field_surgeon = Field Surgeon
name-ensign_mirelle = Ensign Mirelle
name-lamplighter = Lamplighter
name-longshot = Longshot
name-marshal_orsolya = Marshal Orsolya
name-ranger_ilse = Ranger Ilse
name-artificer_bram = Artificer Bram
name-sentry = Sentry
name-citadel = Citadel
name-land_barge = Land Barge
name-old_beacon = Old Beacon
name-cutthroats = Cutthroats
name-shades = Shades
name-kite_raiders = Kite Raiders
name-torchbearer = Torchbearer
name-bosun_grell = Bosun Grell
name-wind_caller = Wind Caller
name-duellist = Duellist
name-captain_sable = Captain Sable
name-mother_cinder = Mother Cinder
name-lookout_finch = Lookout Finch
name-jackal = Jackal
name-kraken = Kraken
name-storm_skiff = Storm Skiff
name-black_gull = Black Gull

## Weapons

name-sidearm = Sidearm
name-carbine = Carbine
name-long_rifle = Long Rifle
name-marksman_rifle = Marksman’s Rifle
name-scattergun = Scattergun
name-acid_darts = Acid Darts
name-bayonet = Bayonet
name-cutlass = Cutlass
name-shock_maul = Shock Maul
name-boarding_axe = Boarding Axe
name-ram_cannon = Ram Cannon
name-rail_gun = Rail Gun
name-mortar = Mortar
name-arc_lance = Arc Lance
name-pile_driver = Pile Driver
name-tower_shield = Tower Shield
name-flamer = Flamer
name-harpoon = Harpoon
name-acid_cannon = Acid Cannon
name-fire_rockets = Fire Rockets
name-ripper = Ripper
name-anchor_flail = Anchor Flail

## Special rules and cortexes

name-unseen = Unseen
name-winged = Winged
name-sure_footed = Sure-footed
name-steady_aim = Steady Aim
name-brace = Brace
name-deadeye = Deadeye
name-frenzy = Frenzy
name-dig_in = Dig In
name-vanish = Vanish
name-quickstep = Quickstep
name-triage = Triage
name-rally = Rally
name-self_repair = Self-repair
name-watcher_cortex = Watcher Cortex
name-beacon_cortex = Beacon Cortex
name-gunner_cortex = Gunner Cortex
name-stalker_cortex = Stalker Cortex
name-leaper_cortex = Leaper Cortex
name-butcher_cortex = Butcher Cortex

## Cyphers

name-hammer_of_noon = Hammer of Noon
name-binding_light = Binding Light
name-starfall = Starfall
name-null_spark = Null Spark
name-ember_tongue = Ember Tongue
name-rust_bloom = Rust Bloom
name-undertow = Undertow
name-iron_lattice = Iron Lattice
name-roll_call = Roll Call
name-volley_drill = Volley Drill
name-hedgehog = Hedgehog
name-forced_march = Forced March
name-smoke_screen = Smoke Screen
name-keen_edges = Keen Edges
name-siege_plating = Siege Plating
name-patchwork = Patchwork
name-overclock = Overclock
name-red_line = Red Line
name-jump_jets = Jump Jets
name-fine_tuning = Fine Tuning
name-restart = Restart
name-second_wind = Second Wind
name-long_stride = Long Stride
name-clear_sight = Clear Sight
name-clean_slate = Clean Slate
name-sidestep = Sidestep
name-wellspring = Wellspring

## Terms

name-fury = Fury
name-geometric = Geometric
name-overdrive = Overdrive
name-harmonic = Harmonic
name-squad = Squad
name-solo = Solo
name-warjack = Warjack
name-vehicle = Vehicle
name-attachment = Attachment
name-hero = Hero
name-corrosion = corrosion
name-fire = fire
name-lock_down = lock down
name-system_failure = system failure
name-tune_up = tune up
name-spd = SPD
name-mat = MAT
name-rat = RAT
name-def = DEF
name-arm = ARM
name-foc = FOC
name-pow = POW
name-rng = gun range
name-dice = attack power dice
name-relay = relay range
name-charged = Charged
name-cover = Cover
name-stealth = Stealth
name-flight = Flight
name-pathfinder = Pathfinder
name-keen = Ignores stealth
name-marksman = Ignores cover
name-arsenal = Attacks with all its weapons

## Factions, missions and tables

name-lantern = Lantern Wardens
name-ashwind = Ashwind Corsairs
name-starter = Starter box
name-modified_demo = Modified demo
name-demo = Demo
name-modified_skirmish = Modified skirmish
name-skirmish = Skirmish
name-full = Full size
name-signal_line = Signal Line
name-deep_strike = Deep Strike
name-attrition = Attrition
name-depot = Depot
name-spire = Spire
name-terraces = Terraces
name-headhunt = Headhunt
name-breach = Breach
name-gatebreaker = Gatebreaker
