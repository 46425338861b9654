import axe from "icon:battle-axe";
import badger from "icon:battle-mech";
import bayonet_rifle from "icon:bayonet";
import grenades from "icon:grenade";
import armour_plates from "icon:layered-armor";
import long_rifle from "icon:lee-enfield";
import fists from "icon:mailed-fist";
import mantis from "icon:mecha-mask";
import gatling from "icon:minigun";
import ox from "icon:missile-mech";
import machine_gun from "icon:mp5";
import bazooka from "icon:panzerfaust";
import pistol from "icon:pistol-gun";
import tower_shield from "icon:riot-shield";
import tortoise from "icon:robot-golem";
import terrier from "icon:robot-helmet";
import booster from "icon:rocket-thruster";
import shotgun from "icon:sawed-off-shotgun";
import shield from "icon:shield";
import smoke_launcher from "icon:smoke-bomb";
import lance from "icon:spear-hook";
import gun_claw from "icon:steel-claws";

const PICTURES: Record<string, string> = {
  ...{ terrier, badger, mantis, ox, tortoise },
  ...{ machine_gun, pistol, long_rifle, shotgun, gatling, bazooka, grenades, smoke_launcher },
  ...{ axe, lance, gun_claw, bayonet_rifle, shield, tower_shield, armour_plates, booster, fists },
};

export const isBuiltIn = (id: string) => Object.hasOwn(PICTURES, id);

/** Of a profile or an item. */
export const picture = (id: string) => ({ of: id, path: isBuiltIn(id) ? PICTURES[id] : undefined });
