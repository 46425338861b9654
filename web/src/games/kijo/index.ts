import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { picture } from "./pictures";
import { Options, playersOf, Terms } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { Table } from "./table/Table";
import type { Shapes } from "./types";
import { entryCards } from "./workshop/entry-cards";
import { FieldEditor } from "./workshop/FieldEditor";
import { Hangar } from "./workshop/Hangar";
import { OddsPage } from "./workshop/OddsPage";

export const kijo = registered<Shapes>({
  id: "kijo",
  Cover,
  Table,
  Diagram,
  hasDice: true,
  firstOptions: { players: [0, 1].map((side) => ({ side, ats: ["trooper", "guard"] })) },
  Options,
  Terms,
  sounds: {
    fall: ["destroyed"],
    blow: ["damage"],
    dice: ["hit", "miss", "reaction", "initiative", "break-check"],
  },
  hasSeatOptions: true,
  seatCount: (options) => playersOf(options).length,
  placesSeats: true,
  isOpen: () => true,
  pages: { fields: FieldEditor, hangar: Hangar, odds: OddsPage },
  entryCards,
  pictureOf: picture,
});
