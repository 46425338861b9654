import type { GameParts } from "../../ui/game";
import { Options, Terms } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import type { Shapes } from "./types";
import { entryCards } from "./workshop/entry-cards";

export const parts: GameParts<Shapes> = {
  Table,
  endings: /^(end-|decline)/,
  Diagram,
  passes: ["done"],
  hasDice: true,
  Options,
  Terms,
  telling,
  sounds: {
    fall: ["destroyed"],
    blow: ["damage"],
    dice: ["hit", "miss", "roll-off"],
    prize: ["score"],
    card: ["cypher"],
  },
  hasSeatOptions: true,
  entryCards,
};
