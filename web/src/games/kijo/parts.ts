import type { GameParts } from "../../ui/game";
import { picture } from "./pictures";
import { Options, playersOf, Terms } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import type { Shapes } from "./types";
import { entryCards } from "./workshop/entry-cards";

export const parts: GameParts<Shapes> = {
  Table,
  endings: /^(end-|no-)/,
  Diagram,
  hasDice: true,
  firstOptions: { players: [0, 1].map((side) => ({ side, ats: ["trooper", "guard"] })) },
  Options,
  Terms,
  telling,
  sounds: {
    fall: ["destroyed"],
    blow: ["damage"],
    dice: ["hit", "miss", "reaction", "initiative", "break-check"],
  },
  hasSeatOptions: true,
  seatCount: (options) => playersOf(options).length,
  placesSeats: true,
  isOpen: () => true,
  entryCards,
  pictureOf: picture,
};
