import foresight from "icon:all-seeing-eye";
import drill from "icon:anvil-impact";
import long_shot from "icon:arrow-flights";
import levy from "icon:backup";
import spear from "icon:barbed-spear";
import decoy from "icon:body-swapping";
import march from "icon:boot-prints";
import rations from "icon:bowl-of-rice";
import warrior from "icon:broadsword";
import snipe from "icon:bullseye";
import garrison from "icon:castle";
import pawn from "icon:chess-pawn";
import crossbow from "icon:crossbow";
import bind from "icon:crossed-chains";
import swords from "icon:crossed-swords";
import king from "icon:crown";
import subvert from "icon:duality-mask";
import banner from "icon:flying-flag";
import leaper from "icon:frog";
import fort from "icon:guarded-tower";
import baton from "icon:handheld-fan";
import ambush from "icon:hidden";
import pitfall from "icon:hole";
import purify from "icon:holy-water";
import horseman from "icon:horse-head";
import command from "icon:hunting-horn";
import thunder from "icon:lightning-storm";
import monk from "icon:meditation";
import ninja from "icon:ninja-star";
import supply_line from "icon:old-wagon";
import empty_fort from "icon:open-gate";
import forest from "icon:pine-tree";
import archer from "icon:pocket-bow";
import mage from "icon:pointy-hat";
import poison_arrow from "icon:poison-bottle";
import plague from "icon:poison-cloud";
import shove from "icon:push";
import reinforce from "icon:rally-the-troops";
import promotion from "icon:rank-3";
import swamp from "icon:reed";
import retreat from "icon:return-arrow";
import strike from "icon:saber-slash";
import shield from "icon:shield";
import stronghold from "icon:shinto-shrine";
import skull from "icon:skull-crossed-bones";
import dash from "icon:sprint";
import scout from "icon:spyglass";
import rampart from "icon:stakes-fence";
import onslaught from "icon:sword-clash";
import rally from "icon:trumpet-flag";
import knight from "icon:visored-helm";
import river from "icon:waves";
import gale from "icon:whirlwind";

export const CARD_PICTURES: Record<string, string> = {
  march,
  dash,
  rally,
  gale,
  command,
  strike,
  onslaught,
  snipe,
  long_shot,
  poison_arrow,
  plague,
  thunder,
  retreat,
  decoy,
  shove,
  bind,
  rampart,
  purify,
  reinforce,
  levy,
  garrison,
  promotion,
  subvert,
  drill,
  rations,
  supply_line,
  baton,
  pitfall,
  ambush,
  foresight,
  empty_fort,
};

export const GROUND_PICTURES: Record<string, string> = {
  river,
  swamp,
  forest,
  fort,
  stronghold,
  fence: rampart,
};

/** What can be the matter with a piece, by its key in the view. */
export const STATUS_PICTURES = {
  poison: skull,
  bound: bind,
  guarding: shield,
  shield,
  ward: purify,
  stride: dash,
  might: swords,
  furious: strike,
  pursuing: gale,
};

export const PIECE_PICTURES: Record<string, string> = {
  king,
  pawn,
  spear,
  warrior,
  scout,
  leaper,
  knight,
  ninja,
  horseman,
  archer,
  crossbow,
  mage,
  monk,
  banner,
};

export const KANJI: Record<string, string> = {
  king: "王",
  pawn: "歩",
  spear: "槍",
  warrior: "戦",
  scout: "斥",
  leaper: "跳",
  knight: "騎",
  ninja: "忍",
  horseman: "馬",
  archer: "弓",
  crossbow: "弩",
  mage: "術",
  monk: "僧",
  banner: "旗",
};

/** Whoever reads a piece's name in these letters may not read its kanji. */
export const isLatin = (name: string) => /^[A-Za-z]/.test(name);
