import type { GameParts } from "../../ui/game";
import { PICTURES } from "./pictures";
import { Options, playersIn, Terms } from "./set-up/Options";
import { Board } from "./table/Board";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import { isDrafting } from "./table/view";
import type { Shapes } from "./types";

export const parts: GameParts<Shapes> = {
  Table,
  endings: /^(pass|skip)$/,
  Diagram: Board,
  Options,
  Terms,
  telling,
  sounds: {
    fall: ["destroyed", "raze"],
    blow: ["attack", "poison"],
    prize: ["control"],
    card: ["recruit", "pass", "initiative", "pick", "ban", "cure", "deceive", "return"],
  },
  isOpen: isDrafting,
  seatCount: playersIn,
  firstOptions: { armies: "first_game" },
  pictureOf: (id) => ({ path: PICTURES[id] }),
};
