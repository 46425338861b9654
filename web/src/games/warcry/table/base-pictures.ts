import wc_surround_them from "icon:all-for-one";
import wc_aellerons_everwatch from "icon:all-seeing-eye";
import wc_altdorf_swordsmen from "icon:ancient-sword";
import wc_brotherhood_of_karak_azul from "icon:anvil";
import wc_riemanns_archers from "icon:archer";
import wc_armor_break from "icon:armor-punch";
import wc_hail_of_doom from "icon:arrow-flights";
import wc_big_boss_ghulgar_headsplitter from "icon:axe-in-stump";
import wc_plotting_revenge from "icon:backstab";
import wc_orcbane from "icon:ballista";
import wc_warboss_grimgore_ironhide from "icon:barbarian";
import wc_ogdrags_arrer_boyz from "icon:barbed-arrow";
import wc_twilight_painwraiths from "icon:barbed-coil";
import wc_riemanns_halberdiers from "icon:barbed-star";
import wc_bugmans_rangers from "icon:barrel";
import wc_bloodwolf_axemen from "icon:battle-axe";
import wc_greyfathers_of_karak_hirn from "icon:beard";
import wc_baraks_brawlers from "icon:beer-stein";
import wc_soulfang_blacktalon from "icon:bestial-fangs";
import wc_mettle from "icon:biceps";
import wc_eagles_claw from "icon:bird-claw";
import wc_bane_banner from "icon:black-flag";
import wc_blood_of_the_martyr from "icon:bleeding-heart";
import wc_knights_of_sigmars_blood from "icon:bloody-stash";
import wc_reik_river_patrol from "icon:blunderbuss";
import wc_roklogs_tuskas from "icon:boar-tusks";
import wc_nhagas_ladz from "icon:bone-knife";
import wc_relentless_advance from "icon:boot-stomp";
import wc_strength_of_forethought from "icon:brain";
import wc_enchanted_armor from "icon:breastplate";
import wc_bonerotters from "icon:broken-bone";
import wc_breakthrough from "icon:broken-wall";
import wc_ghulbags_big_uns from "icon:brute";
import wc_furious_charge from "icon:bull-horns";
import wc_captain_karl_riemann from "icon:captain-hat-profile";
import wc_underhanded_tricks from "icon:card-joker";
import wc_grubbis_dogkart from "icon:cartwheel";
import wc_caradrils_silver_arrows from "icon:charged-arrow";
import wc_charge from "icon:charging-bull";
import wc_ugbogs_big_rumbler from "icon:chariot";
import wc_perfect_counter from "icon:chess-rook";
import wc_galathels_greycloaks from "icon:cloak";
import wc_serakhars_ebon_reavers from "icon:cloak-dagger";
import wc_haaseks_wraithriders from "icon:cloaked-figure-on-horseback";
import wc_daggorns_husk_guard from "icon:closed-barbute";
import wc_battle_omens from "icon:comet-spark";
import wc_caradrils_seekers from "icon:compass";
import wc_daemonettes_of_slaanesh from "icon:crab-claw";
import wc_king_alriks_shieldbearers from "icon:crenulated-shield";
import wc_elrohyrs_brighthelms from "icon:crested-helmet";
import wc_gachorans_doomswords from "icon:croc-sword";
import wc_ulfriks_axe_bearers from "icon:crossed-axes";
import wc_countercharge from "icon:crossed-sabres";
import wc_battlefield_options from "icon:crossroad";
import wc_ravens_scythe from "icon:crow-dive";
import wc_talgathas_harbinger from "icon:cultist";
import wc_deragheths_spirit_knives from "icon:curvy-knife";
import wc_daggorn_the_exalted from "icon:daemon-skull";
import wc_fell_sisters_of_clar_karond from "icon:daggers";
import wc_mass_march from "icon:dark-squad";
import wc_low_morale from "icon:despair";
import wc_azyrneths_bloodpack from "icon:direwolf";
import wc_diversion from "icon:distraction";
import wc_dissention_in_the_ranks from "icon:divided-square";
import wc_dodge from "icon:dodging";
import wc_the_twilight_company from "icon:domino-mask";
import wc_armor_of_the_dragon from "icon:dorsal-scales";
import wc_imrik_dragon_prince_of_caledor from "icon:dragon-head";
import wc_imriks_knights from "icon:dragon-shield";
import wc_the_bringers_of_terror from "icon:dread-skull";
import wc_ebon_deathblades from "icon:dripping-blade";
import wc_musician from "icon:drum";
import wc_thundering_hooves from "icon:dust-cloud";
import wc_barak_grimjaw from "icon:dwarf-face";
import wc_ganulfs_youngbeards from "icon:dwarf-helmet";
import wc_king_alrik_ranulfsson from "icon:dwarf-king";
import wc_nightbearers from "icon:eclipse";
import wc_rylanus_evaenarion from "icon:elf-ear";
import wc_naetharion_dhargethen from "icon:elf-helmet";
import wc_morzogs_madmob from "icon:enrage";
import wc_the_archon_of_twilight from "icon:evil-wings";
import wc_azyrneths_deathbringers from "icon:executioner-hood";
import wc_strategic_withdrawal from "icon:exit-door";
import wc_fandelhochs_yeomen from "icon:farmer";
import wc_swiftwing from "icon:feathered-wing";
import wc_phoenix_guard_of_asuryan from "icon:fire-shield";
import wc_the_penitents_of_altdorf from "icon:flail";
import wc_drakks_breath from "icon:flamethrower";
import wc_big_gulgogs_maulers from "icon:flanged-mace";
import wc_onward from "icon:flying-flag";
import wc_a_question_of_honor from "icon:gauntlet";
import wc_talisman_of_strength from "icon:gem-pendant";
import wc_middenheim_halberdiers from "icon:glaive";
import wc_gitnobs_gitz from "icon:goblin";
import wc_bogbrefs_bow_gitz from "icon:goblin-head";
import wc_elector_count_theodric_gausser from "icon:griffin-symbol";
import wc_no_quarter from "icon:guillotine";
import wc_crushing_blow from "icon:hammer-drop";
import wc_spirithaunters_of_hag_graef from "icon:haunting";
import wc_baraks_strongbolts from "icon:heavy-arrow";
import wc_lay_of_the_land from "icon:hills";
import wc_haaseks_twilight_ghosts from "icon:hooded-assassin";
import wc_azyrneths_skullreavers from "icon:horned-skull";
import wc_luck_smiles_upon_the_foolish from "icon:jester-hat";
import wc_prince_boranhyr_geddesil from "icon:jewel-crown";
import wc_not_without_a_plan from "icon:knapsack";
import wc_standard_bearer from "icon:knight-banner";
import wc_strength_of_honor from "icon:laurels";
import wc_enchanted_shield from "icon:magic-shield";
import wc_gurt_bigfist from "icon:mailed-fist";
import wc_confusing_maneuver from "icon:maze";
import wc_urgucks_manglers from "icon:meat-cleaver";
import wc_dargothals_fleshrippers from "icon:meat-hook";
import wc_strength_in_numbers from "icon:meeple-army";
import wc_iron_brotherhood from "icon:metal-bar";
import wc_mighty_warhorn from "icon:mighty-horn";
import wc_korhadrils_nighthaunters from "icon:moon-bats";
import wc_its_not_over from "icon:muscle-up";
import wc_azfangs_boyz from "icon:orc-head";
import wc_archaon from "icon:overlord-helm";
import wc_ilthorials_riders from "icon:pegasus";
import wc_heroic_sacrifice from "icon:pierced-heart";
import wc_banner_of_terror from "icon:pirate-flag";
import wc_lathains_patrol from "icon:pocket-bow";
import wc_sword_of_striking from "icon:pointy-sword";
import wc_knights_of_the_north_star from "icon:polar-star";
import wc_sudden_attack from "icon:quick-slash";
import wc_charon_helgors_deathreapers from "icon:reaper-scythe";
import wc_cunning_raid from "icon:robber-hand";
import wc_stone_trolls from "icon:rock-golem";
import wc_sword_of_destiny from "icon:rune-sword";
import wc_hurry_up from "icon:running-shoe";
import wc_press_the_advantage from "icon:saber-slash";
import wc_cothique_sapphire_company from "icon:saphir";
import wc_effective_planning from "icon:scroll-quill";
import wc_twilight_fellstalkers from "icon:shadow-follower";
import wc_malus_darkblade from "icon:shard-sword";
import wc_altdorf_halberdiers from "icon:sharp-halberd";
import wc_look_out_sir from "icon:shield-reflect";
import wc_gelthions_brightblades from "icon:shining-sword";
import wc_prepare_yourselves from "icon:shouting";
import wc_grim_resolution from "icon:skull-crossed-bones";
import wc_smashing_attack from "icon:smash-arrows";
import wc_snotfinks_dogmob from "icon:sniffing-dog";
import wc_fuviels_shining_lances from "icon:spear-feather";
import wc_silanthirs_defenders from "icon:spears";
import wc_the_destroyer from "icon:spiked-mace";
import wc_shield_wall from "icon:spiked-shield";
import wc_outflank from "icon:split-arrows";
import wc_hasty_maneuever from "icon:sprint";
import wc_mounts from "icon:stable";
import wc_hold_the_line from "icon:stakes-fence";
import wc_alriks_throneguard from "icon:stone-throne";
import wc_surprise_attack from "icon:surprised";
import wc_middenland_swordsmen from "icon:sword-brandish";
import wc_pfanelholts_swordsmen from "icon:sword-hilt";
import wc_test_of_steel from "icon:sword-smithing";
import wc_to_the_last_man from "icon:sword-wound";
import wc_gaussers_guard from "icon:swords-emblem";
import wc_valorous_assault from "icon:swordwoman";
import wc_death_from_afar from "icon:target-arrows";
import wc_battlefield_instinct from "icon:third-eye";
import wc_hammer_of_thunder from "icon:thor-hammer";
import wc_reform from "icon:three-friends";
import wc_change_of_plan from "icon:tied-scroll";
import wc_nobody_lives_forever from "icon:tombstone";
import wc_reikland_militia from "icon:torch";
import wc_study_the_maps from "icon:treasure-map";
import wc_rockgrinder from "icon:trebuchet";
import wc_deathclaw_brethren from "icon:triple-claws";
import wc_carroburg_greatswords from "icon:two-handed-sword";
import wc_dhargethens_duskreavers from "icon:velociraptor";
import wc_gripnirs_stormguard from "icon:viking-helmet";
import wc_dorgans_ironshields from "icon:viking-shield";
import wc_the_conscripts_arrive from "icon:village";
import wc_grand_master_hans_leitdorf from "icon:visored-helm";
import wc_fast_march from "icon:walking-boot";
import wc_thoris_tunnelers from "icon:war-pick";
import wc_vargharn_melkior from "icon:warlord-helmet";
import wc_calaths_sentinels from "icon:watchtower";
import wc_prevailing_wind from "icon:whirlwind";
import wc_melkiors_bloodwolf_horde from "icon:wolf-head";
import wc_mulguks_smashas from "icon:wood-club";
import wc_warboss_urguck_man_mangler from "icon:wyvern";

/** The picture of each card of the base set, by its id. */
export const BASE_PICTURES: Record<string, string> = {
  wc_a_question_of_honor,
  wc_aellerons_everwatch,
  wc_alriks_throneguard,
  wc_altdorf_halberdiers,
  wc_altdorf_swordsmen,
  wc_archaon,
  wc_armor_break,
  wc_armor_of_the_dragon,
  wc_azfangs_boyz,
  wc_azyrneths_bloodpack,
  wc_azyrneths_deathbringers,
  wc_azyrneths_skullreavers,
  wc_bane_banner,
  wc_banner_of_terror,
  wc_barak_grimjaw,
  wc_baraks_brawlers,
  wc_baraks_strongbolts,
  wc_battle_omens,
  wc_battlefield_instinct,
  wc_battlefield_options,
  wc_big_boss_ghulgar_headsplitter,
  wc_big_gulgogs_maulers,
  wc_blood_of_the_martyr,
  wc_bloodwolf_axemen,
  wc_bogbrefs_bow_gitz,
  wc_bonerotters,
  wc_breakthrough,
  wc_brotherhood_of_karak_azul,
  wc_bugmans_rangers,
  wc_calaths_sentinels,
  wc_captain_karl_riemann,
  wc_caradrils_seekers,
  wc_caradrils_silver_arrows,
  wc_carroburg_greatswords,
  wc_change_of_plan,
  wc_charge,
  wc_charon_helgors_deathreapers,
  wc_confusing_maneuver,
  wc_cothique_sapphire_company,
  wc_countercharge,
  wc_crushing_blow,
  wc_cunning_raid,
  wc_daemonettes_of_slaanesh,
  wc_daggorn_the_exalted,
  wc_daggorns_husk_guard,
  wc_dargothals_fleshrippers,
  wc_death_from_afar,
  wc_deathclaw_brethren,
  wc_deragheths_spirit_knives,
  wc_dhargethens_duskreavers,
  wc_dissention_in_the_ranks,
  wc_diversion,
  wc_dodge,
  wc_dorgans_ironshields,
  wc_drakks_breath,
  wc_eagles_claw,
  wc_ebon_deathblades,
  wc_effective_planning,
  wc_elector_count_theodric_gausser,
  wc_elrohyrs_brighthelms,
  wc_enchanted_armor,
  wc_enchanted_shield,
  wc_fandelhochs_yeomen,
  wc_fast_march,
  wc_fell_sisters_of_clar_karond,
  wc_furious_charge,
  wc_fuviels_shining_lances,
  wc_gachorans_doomswords,
  wc_galathels_greycloaks,
  wc_ganulfs_youngbeards,
  wc_gaussers_guard,
  wc_gelthions_brightblades,
  wc_ghulbags_big_uns,
  wc_gitnobs_gitz,
  wc_grand_master_hans_leitdorf,
  wc_greyfathers_of_karak_hirn,
  wc_grim_resolution,
  wc_gripnirs_stormguard,
  wc_grubbis_dogkart,
  wc_gurt_bigfist,
  wc_haaseks_twilight_ghosts,
  wc_haaseks_wraithriders,
  wc_hail_of_doom,
  wc_hammer_of_thunder,
  wc_hasty_maneuever,
  wc_heroic_sacrifice,
  wc_hold_the_line,
  wc_hurry_up,
  wc_ilthorials_riders,
  wc_imrik_dragon_prince_of_caledor,
  wc_imriks_knights,
  wc_iron_brotherhood,
  wc_its_not_over,
  wc_king_alrik_ranulfsson,
  wc_king_alriks_shieldbearers,
  wc_knights_of_sigmars_blood,
  wc_knights_of_the_north_star,
  wc_korhadrils_nighthaunters,
  wc_lathains_patrol,
  wc_lay_of_the_land,
  wc_look_out_sir,
  wc_low_morale,
  wc_luck_smiles_upon_the_foolish,
  wc_malus_darkblade,
  wc_mass_march,
  wc_melkiors_bloodwolf_horde,
  wc_mettle,
  wc_middenheim_halberdiers,
  wc_middenland_swordsmen,
  wc_mighty_warhorn,
  wc_morzogs_madmob,
  wc_mounts,
  wc_mulguks_smashas,
  wc_musician,
  wc_naetharion_dhargethen,
  wc_nhagas_ladz,
  wc_nightbearers,
  wc_no_quarter,
  wc_nobody_lives_forever,
  wc_not_without_a_plan,
  wc_ogdrags_arrer_boyz,
  wc_onward,
  wc_orcbane,
  wc_outflank,
  wc_perfect_counter,
  wc_pfanelholts_swordsmen,
  wc_phoenix_guard_of_asuryan,
  wc_plotting_revenge,
  wc_prepare_yourselves,
  wc_press_the_advantage,
  wc_prevailing_wind,
  wc_prince_boranhyr_geddesil,
  wc_ravens_scythe,
  wc_reform,
  wc_reik_river_patrol,
  wc_reikland_militia,
  wc_relentless_advance,
  wc_riemanns_archers,
  wc_riemanns_halberdiers,
  wc_rockgrinder,
  wc_roklogs_tuskas,
  wc_rylanus_evaenarion,
  wc_serakhars_ebon_reavers,
  wc_shield_wall,
  wc_silanthirs_defenders,
  wc_smashing_attack,
  wc_snotfinks_dogmob,
  wc_soulfang_blacktalon,
  wc_spirithaunters_of_hag_graef,
  wc_standard_bearer,
  wc_stone_trolls,
  wc_strategic_withdrawal,
  wc_strength_in_numbers,
  wc_strength_of_forethought,
  wc_strength_of_honor,
  wc_study_the_maps,
  wc_sudden_attack,
  wc_surprise_attack,
  wc_surround_them,
  wc_swiftwing,
  wc_sword_of_destiny,
  wc_sword_of_striking,
  wc_talgathas_harbinger,
  wc_talisman_of_strength,
  wc_test_of_steel,
  wc_the_archon_of_twilight,
  wc_the_bringers_of_terror,
  wc_the_conscripts_arrive,
  wc_the_destroyer,
  wc_the_penitents_of_altdorf,
  wc_the_twilight_company,
  wc_thoris_tunnelers,
  wc_thundering_hooves,
  wc_to_the_last_man,
  wc_twilight_fellstalkers,
  wc_twilight_painwraiths,
  wc_ugbogs_big_rumbler,
  wc_ulfriks_axe_bearers,
  wc_underhanded_tricks,
  wc_urgucks_manglers,
  wc_valorous_assault,
  wc_vargharn_melkior,
  wc_warboss_grimgore_ironhide,
  wc_warboss_urguck_man_mangler,
};
