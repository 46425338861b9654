import type { GameParts } from "../../ui/game";
import { CARD_PICTURES, KANJI } from "./pictures";
import { Options, Terms } from "./set-up/Options";
import { Board } from "./table/Board";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import type { Shapes } from "./types";

export const parts: GameParts<Shapes> = {
  Table,
  endings: /^end$/,
  Diagram: Board,
  Options,
  Terms,
  telling,
  sounds: {
    fall: ["taken"],
    blow: ["attack", "shoot", "wounded"],
    prize: ["promote"],
    card: ["card", "trap"],
  },
  hasSeatOptions: true,
  pictureOf: (id) => ({ path: CARD_PICTURES[id], own: KANJI[id] }),
};
