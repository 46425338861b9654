import { registered } from "../../ui/game";
import { lazy } from "../../ui/lazy";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const warcaster = registered<Shapes>({
  id: "warcaster",
  Cover,
  loadParts: () => import("./parts"),
  quickOptions: { forces: ["iron_star_alliance", "marcher_worlds"] },
  pages: {
    forces: lazy(async () => (await import("./workshop/ForcesPage")).ForcesPage),
    missions: lazy(async () => (await import("./workshop/MissionEditor")).MissionEditor),
    odds: lazy(async () => (await import("./workshop/OddsPage")).OddsPage),
  },
});
