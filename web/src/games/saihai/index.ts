import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { career } from "./career";
import { Options, Terms } from "./set-up/Options";
import { Board } from "./table/Board";
import { Table } from "./table/Table";
import type { Shapes } from "./table/view";
import { ArmyEditor } from "./workshop/ArmyEditor";
import { DeckEditor } from "./workshop/DeckEditor";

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
  pages: { army: ArmyEditor, deck: DeckEditor },
  career,
});
