import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { Options, Terms } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { Table } from "./table/Table";
import type { Shapes } from "./types";
import { entryCards } from "./workshop/entry-cards";
import { ForcesPage } from "./workshop/ForcesPage";
import { MissionEditor } from "./workshop/MissionEditor";
import { OddsPage } from "./workshop/OddsPage";

export const warcaster = registered<Shapes>({
  id: "warcaster",
  Cover,
  Table,
  Diagram,
  passes: ["done"],
  hasDice: true,
  quickOptions: { forces: ["iron_star_alliance", "marcher_worlds"] },
  Options,
  Terms,
  sounds: {
    fall: ["destroyed"],
    blow: ["damage"],
    dice: ["hit", "miss", "roll-off"],
    prize: ["score"],
    card: ["cypher"],
  },
  hasSeatOptions: true,
  pages: { forces: ForcesPage, missions: MissionEditor, odds: OddsPage },
  entryCards,
});
