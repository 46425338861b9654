import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { career } from "./career";
import { CARD_PICTURES, KANJI } from "./pictures";
import { Options, Terms } from "./set-up/Options";
import { Board } from "./table/Board";
import { Table } from "./table/Table";
import type { Shapes } from "./types";
import { ARMY } from "./workshop/ArmyEditor";
import { DECK } from "./workshop/DeckEditor";
import { workshopOf } from "./workshop/Workshop";

export const saihai = registered<Shapes>({
  id: "saihai",
  Cover,
  Table,
  Diagram: Board,
  Options,
  Terms,
  sounds: {
    fall: ["taken"],
    blow: ["attack", "shoot", "wounded"],
    prize: ["promote"],
    card: ["card", "trap"],
  },
  hasSeatOptions: true,
  pages: { army: workshopOf(ARMY), deck: workshopOf(DECK) },
  career,
  pictureOf: (id) => ({ path: CARD_PICTURES[id], own: KANJI[id] }),
});
