import atrophic_decomposer from "icon:acid";
import rust_bloom from "icon:acid-blob";
import psychodynamic_infuser from "icon:afterburn";
import clear_sight from "icon:all-seeing-eye";
import quartermaster from "icon:ammo-box";
import volition_anchor from "icon:anchor";
import exalted_paragons from "icon:android-mask";
import antecessors_eternal from "icon:angel-outfit";
import eternal_metator from "icon:angel-wings";
import mortality_destabilizer from "icon:ankh";
import fiddler_and_co from "icon:apc";
import siege_plating from "icon:armor-upgrade";
import null_collider from "icon:atomic-slashes";
import patchwork from "icon:auto-repair";
import axel_for_hire from "icon:bandit";
import arcane_synthesis from "icon:battery-100";
import citadel from "icon:battle-mech";
import aenigma from "icon:batwing-emblem";
import undertow from "icon:big-wave";
import talons from "icon:bird-claw";
import nihilation_vortex from "icon:black-hole-bolas";
import regulator_reeve from "icon:black-knight-helm";
import acheronian_venediction from "icon:bleeding-heart";
import control_inoculum from "icon:body-swapping";
import forced_march from "icon:boot-prints";
import excogitation_conspectus from "icon:brain";
import block from "icon:brick-wall";
import instability_equation from "icon:bright-explosion";
import marauder from "icon:brutal-helm";
import force_barrier from "icon:bubble-field";
import roll_call from "icon:bugle-call";
import reiteration_complex from "icon:bullets";
import starfall from "icon:burning-meteor";
import vassal_reavers from "icon:chainsaw";
import cortical_rampager from "icon:charging-bull";
import conviction_countermeasure from "icon:checked-shield";
import phaetheon_living from "icon:cowled";
import paladin_commander from "icon:crested-helmet";
import binding_light from "icon:crossed-chains";
import artemis_fang from "icon:crossed-pistols";
import keen_edges from "icon:crossed-swords";
import hunter from "icon:crosshair";
import divination_algorithm from "icon:crystal-ball";
import parabellum_chrysalis from "icon:crystal-growth";
import malediction_rubric from "icon:cursed-star";
import oculus from "icon:cyber-eye";
import impulse_inducer from "icon:cycle";
import nemesis from "icon:daemon-skull";
import longshot from "icon:dead-eye";
import extinction_mandate from "icon:death-skull";
import tracers from "icon:delivery-drone";
import justicar_voss from "icon:dervish-swords";
import tachytelic_metamorphosis from "icon:dna2";
import sidestep from "icon:dodging";
import saber_vanguard from "icon:dripping-blade";
import penumbral_obscuration from "icon:eclipse";
import nekosphynx from "icon:egyptian-sphinx";
import lift from "icon:elevator";
import paladin_aegis from "icon:energy-shield";
import divine_tempest from "icon:evil-wings";
import headsman from "icon:executioner-hood";
import umbral_transvection from "icon:feathered-wing";
import ember_tongue from "icon:fire-breath";
import pyrokinetic_surge from "icon:fireball";
import fire from "icon:flame";
import torchbearer from "icon:flamethrower";
import breakers from "icon:flanged-mace";
import aerolith from "icon:floating-crystal";
import saber_guardians from "icon:floating-tentacles";
import ensign_mirelle from "icon:flying-flag";
import cryo_lock from "icon:frozen-block";
import vassal_witch_hunters from "icon:gas-mask";
import artificer_bram from "icon:gear-hammer";
import kinematic_reassembler from "icon:gears";
import kraken from "icon:giant-squid";
import harlan_sek from "icon:glowing-artifact";
import gremian_tormentor from "icon:goblin-head";
import sentinel from "icon:golem-head";
import volley_drill from "icon:gunshot";
import synturions from "icon:halberd";
import bosun_grell from "icon:harpoon-chain";
import system_failure from "icon:hazard-sign";
import bulwarks from "icon:heavy-helm";
import rough from "icon:high-grass";
import consecration_directive from "icon:holy-symbol";
import iron_lattice from "icon:honeycomb";
import shades from "icon:hooded-assassin";
import witch_hounds from "icon:hound";
import temporal_cycle from "icon:hourglass";
import ranger_ilse from "icon:hunter-eyes";
import dominion_imperative from "icon:imperial-crown";
import raker from "icon:insect-jaws";
import interceptor from "icon:interceptor-ship";
import photochimeric_mantle from "icon:invisible";
import saber_strikeforce from "icon:ion-cannon-blast";
import razorbat from "icon:jeep";
import duchess from "icon:jet-fighter";
import dragoon_assault_team from "icon:jet-pack";
import kite_raiders from "icon:jetpack";
import encrypted_command from "icon:key-card";
import ladder from "icon:ladder";
import lamplighter from "icon:lantern-flame";
import dragoon_gunner from "icon:laser-gun";
import plexus_densifier from "icon:layered-armor";
import watch_rifles from "icon:lee-enfield";
import fenrik_leech from "icon:leeching-worm";
import ascension_catalyst from "icon:liberty-wing";
import old_beacon from "icon:lighthouse";
import warder from "icon:magic-palm";
import gate from "icon:magic-portal";
import corebus from "icon:mailed-fist";
import paralytic_disruptor from "icon:manacles";
import jackal from "icon:mecha-head";
import firebrand from "icon:mecha-mask";
import field_surgeon from "icon:medical-pack";
import heavy_saber from "icon:metal-golem-head";
import myra_hurst from "icon:microscope";
import paladin_annihilators from "icon:minigun";
import strike_raptor from "icon:missile-mech";
import paladin_siegebreaker from "icon:missile-pod";
import master_tulcan from "icon:monk-face";
import combat_engineer from "icon:monkey-wrench";
import ranger_outrider from "icon:mounted-knight";
import displacement_index from "icon:move";
import vassal_raiders from "icon:ninja-mask";
import defense_pylon from "icon:obelisk";
import fulcrum from "icon:orbital";
import overclock from "icon:overdrive";
import paragon_commander from "icon:overlord-helm";
import lock_down from "icon:padlock";
import ranger_heavy_support from "icon:panzerfaust";
import momentum_calibrator from "icon:pendulum-swing";
import hallowed_desecration from "icon:pentagram-rose";
import solo from "icon:person";
import captain_sable from "icon:pirate-captain";
import jax_redblade from "icon:pirate-hat";
import cutthroats from "icon:pirate-skull";
import canker_bane from "icon:poison-bottle";
import arcanesscent_regenerator from "icon:portal";
import restart from "icon:power-button";
import null_spark from "icon:power-lightning";
import devotion_paradigm from "icon:prayer";
import annihilation_vector from "icon:punch-blast";
import mother_cinder from "icon:pyromaniac";
import objective from "icon:radar-dish";
import revelation_matrix from "icon:radar-sweep";
import aysa_drayce from "icon:rank-3";
import scythe from "icon:reaper-scythe";
import reclamation_principle from "icon:recycle";
import second_wind from "icon:regeneration";
import recall_initiative from "icon:return-arrow";
import blast_shield from "icon:riot-shield";
import sentry from "icon:robot-golem";
import factotum from "icon:robot-grab";
import daemon from "icon:robot-helmet";
import jump_jets from "icon:rocket-thruster";
import duellist from "icon:saber-and-pistol";
import retribution_intercessor from "icon:scales";
import grafter from "icon:scalpel-strike";
import carapax from "icon:scarab-beetle";
import execrator_nix from "icon:scout-ship";
import black_gull from "icon:seagull";
import fine_tuning from "icon:settings-knobs";
import mantlet from "icon:shield";
import vengeance_sequencer from "icon:shield-bash";
import force_barrier_mantlet from "icon:shield-reflect";
import destroyed from "icon:skull-crossed-bones";
import relikon from "icon:skull-in-jar";
import vassal_boss from "icon:skull-mask";
import hierotheos_raxis from "icon:skull-staff";
import smoke_screen from "icon:smoke-bomb";
import aurelion from "icon:solar-system";
import cacophonic_declination from "icon:sonic-shout";
import storm_skiff from "icon:spaceship";
import phaetheon_wraith from "icon:spectre";
import red_line from "icon:speedometer";
import scourge from "icon:spider-bot";
import morningstar from "icon:spiked-mace";
import hedgehog from "icon:spiked-shell";
import kinetic_accelerator from "icon:spinning-sword";
import havoc_spiral from "icon:spiral-thrust";
import long_stride from "icon:sprint";
import lookout_finch from "icon:spyglass";
import marshal_orsolya from "icon:star-medal";
import dragoon_strike_team_leader from "icon:steelwing-emblem";
import ranger_fire_team from "icon:steyr-aug";
import astreus from "icon:sun-spear";
import interdiction_protocol from "icon:surrounded-shield";
import aggression_theorem from "icon:sword-clash";
import discordian_agitator from "icon:sword-spin";
import land_barge from "icon:tank";
import paladin_weaver from "icon:templar-eye";
import paladin_defenders from "icon:templar-shield";
import trauma_detonator from "icon:thor-fist";
import hammer_of_noon from "icon:thor-hammer";
import squad from "icon:three-friends";
import ranger_infiltrators from "icon:time-bomb";
import baron_mooregrave from "icon:top-hat";
import cyclonic_vitalizer from "icon:tornado";
import recurrent_apotheosis from "icon:transform";
import zenith from "icon:ufo";
import devastation_optimizer from "icon:upgrade";
import automech from "icon:vintage-robot";
import paladin_enforcers from "icon:visored-helm";
import eschatonic_well from "icon:vortex";
import storm_vulture from "icon:vulture";
import voitek_sudal from "icon:wanted-reward";
import regulators from "icon:warhammer";
import immortal_weaver from "icon:warlock-hood";
import malek_sezzar from "icon:warlord-helmet";
import clean_slate from "icon:water-drop";
import wellspring from "icon:well";
import psychonomic_lash from "icon:whiplash";
import wind_caller from "icon:whirlwind";
import velocity_projector from "icon:wind-slap";
import dragoon_strike_team from "icon:winged-sword";
import coalition_weaver from "icon:wizard-staff";
import dusk_wolf from "icon:wolf-head";

// biome-ignore format: a plain list of names
const PICTURES: Record<string, string> = {
  gate, mantlet, watch_rifles, breakers, bulwarks, field_surgeon, ensign_mirelle, lamplighter,
  longshot, marshal_orsolya, sentry, citadel, land_barge, cutthroats, shades, kite_raiders,
  torchbearer, bosun_grell, wind_caller, duellist, captain_sable, jackal, kraken, storm_skiff,
  squad, solo, hammer_of_noon, binding_light, starfall, null_spark, ember_tongue, rust_bloom,
  undertow, iron_lattice, roll_call, volley_drill, hedgehog, forced_march, smoke_screen,
  keen_edges, siege_plating, patchwork, overclock, red_line, jump_jets, fine_tuning, restart,
  second_wind, long_stride, clear_sight, clean_slate, sidestep, wellspring, objective, ladder,
  ranger_ilse, artificer_bram, old_beacon, mother_cinder, lookout_finch, black_gull,
  block, rough, destroyed, lift, fire, lock_down, system_failure,
  // The published models, and then the published cyphers.
  paladin_enforcers, paladin_annihilators, paladin_defenders, regulators, tracers, paladin_aegis,
  witch_hounds, automech, paladin_commander, paladin_siegebreaker, paladin_weaver, regulator_reeve,
  justicar_voss, aysa_drayce, firebrand, morningstar, headsman, interceptor, duchess,
  force_barrier_mantlet, ranger_fire_team, ranger_heavy_support, ranger_infiltrators,
  dragoon_assault_team, dragoon_strike_team, dragoon_gunner, warder, coalition_weaver,
  combat_engineer, dragoon_strike_team_leader, hunter, ranger_outrider, artemis_fang, malek_sezzar,
  dusk_wolf, strike_raptor, razorbat, fiddler_and_co, storm_vulture, blast_shield, vassal_reavers,
  vassal_raiders, vassal_witch_hunters, synturions, talons, raker, relikon, grafter,
  immortal_weaver, marauder, nekosphynx, vassal_boss, hierotheos_raxis, phaetheon_living,
  phaetheon_wraith, divine_tempest, scourge, nemesis, scythe, aenigma, defense_pylon,
  saber_guardians, saber_strikeforce, saber_vanguard, exalted_paragons, antecessors_eternal,
  aerolith, factotum, fulcrum, heavy_saber, oculus, paragon_commander, astreus, aurelion,
  eternal_metator, daemon, sentinel, zenith, execrator_nix, carapax, harlan_sek, axel_for_hire,
  quartermaster, fenrik_leech, master_tulcan, baron_mooregrave, jax_redblade, myra_hurst, corebus,
  voitek_sudal,
  acheronian_venediction, aggression_theorem, annihilation_vector, arcane_synthesis,
  arcanesscent_regenerator, ascension_catalyst, atrophic_decomposer, cacophonic_declination,
  canker_bane, consecration_directive, control_inoculum, conviction_countermeasure,
  cortical_rampager, cryo_lock, cyclonic_vitalizer, devastation_optimizer, devotion_paradigm,
  discordian_agitator, displacement_index, divination_algorithm, dominion_imperative,
  encrypted_command, eschatonic_well, excogitation_conspectus, extinction_mandate, force_barrier,
  gremian_tormentor, hallowed_desecration, havoc_spiral, impulse_inducer, instability_equation,
  interdiction_protocol, kinematic_reassembler, kinetic_accelerator, malediction_rubric,
  momentum_calibrator, mortality_destabilizer, nihilation_vortex, null_collider,
  parabellum_chrysalis, paralytic_disruptor, penumbral_obscuration, photochimeric_mantle,
  plexus_densifier, psychodynamic_infuser, psychonomic_lash, pyrokinetic_surge, recall_initiative,
  reclamation_principle, recurrent_apotheosis, reiteration_complex, retribution_intercessor,
  revelation_matrix, tachytelic_metamorphosis, temporal_cycle, trauma_detonator,
  umbral_transvection, velocity_projector, vengeance_sequencer, volition_anchor,
  attachment: ensign_mirelle, warjack: citadel, vehicle: land_barge,
  corrosion: rust_bloom, tune_up: fine_tuning,
};

/** The picture of anything by its id. A nameless imported unit has the picture of its kind. */
export const picture = (id: string, kind = "solo") => PICTURES[id] ?? PICTURES[kind] ?? solo;
