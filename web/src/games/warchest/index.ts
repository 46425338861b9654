import type { GameModule } from "../../ui/game";
import { Cover } from "./Cover";
import { Options, playersIn, Terms } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { Table } from "./table/Table";
import { isDrafting } from "./table/view";

export const warchest: GameModule = {
  id: "warchest",
  Cover,
  Table,
  Diagram,
  Options,
  Terms,
  sounds: {
    fall: ["destroyed", "raze"],
    blow: ["attack"],
    prize: ["control"],
    card: ["recruit", "pass", "initiative", "pick", "ban"],
  },
  isOpen: isDrafting,
  seatCount: playersIn,
  firstOptions: { armies: "first_game" },
};
