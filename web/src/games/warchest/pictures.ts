import reinforce from "icon:backup";
import lancer from "icon:barbed-spear";
import berserker from "icon:battle-axe";
import knight from "icon:black-knight-helm";
import march from "icon:boot-prints";
import archer from "icon:bow-arrow";
import swordsman from "icon:broadsword";
import fort from "icon:castle";
import cavalry from "icon:cavalry";
import marshal from "icon:centurion-helmet";
import bishop from "icon:chess-bishop";
import crossbowman from "icon:crossbow";
import royal from "icon:crown";
import infiltrator_decoy from "icon:domino-mask";
import ensign from "icon:flying-flag";
import guard from "icon:guards";
import assassin from "icon:hooded-assassin";
import spy from "icon:hooded-figure";
import light_cavalry from "icon:horse-head";
import infiltrator from "icon:ninja-head";
import earl from "icon:old-king";
import war_wagon from "icon:old-wagon";
import pikeman from "icon:pikeman";
import saboteur from "icon:poison-bottle";
import enlist from "icon:rally-the-troops";
import redeploy from "icon:return-arrow";
import footman from "icon:roman-shield";
import royal_guard from "icon:rosa-shield";
import sacrifice from "icon:sacrificial-dagger";
import skirmisher_decoy from "icon:scarecrow";
import siege_tower from "icon:siege-tower";
import scout from "icon:spyglass";
import warrior_priest from "icon:sun-priest";
import skirmisher from "icon:thrown-spear";
import trebuchet from "icon:trebuchet";
import herald from "icon:trumpet-flag";
import mercenary from "icon:two-coins";
import bannerman from "icon:vertical-banner";
import sapper from "icon:war-pick";

/** Of units, decoys, decrees and the fort. */
export const PICTURES: Record<string, string> = {
  archer,
  assassin,
  bannerman,
  berserker,
  bishop,
  cavalry,
  crossbowman,
  earl,
  enlist,
  ensign,
  footman,
  fort,
  guard,
  herald,
  infiltrator,
  infiltrator_decoy,
  knight,
  lancer,
  light_cavalry,
  march,
  marshal,
  mercenary,
  pikeman,
  redeploy,
  reinforce,
  royal,
  royal_guard,
  saboteur,
  sacrifice,
  sapper,
  scout,
  siege_tower,
  skirmisher,
  skirmisher_decoy,
  spy,
  swordsman,
  trebuchet,
  war_wagon,
  warrior_priest,
};
