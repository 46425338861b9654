import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { Options } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { pictureOf } from "./table/symbols";
import { Table } from "./table/Table";
import type { Shapes } from "./types";
import { Builder } from "./workshop/Builder";
import { entryCards } from "./workshop/entry-cards";
import { useVocabulary } from "./workshop/vocabulary";

export const warcry = registered<Shapes>({
  id: "warcry",
  Cover,
  Table,
  Diagram,
  Options,
  quickOptions: { decks: ["grand_alliance", "hordes_of_darkness"] },
  sounds: {
    fall: ["destroy", "rout"],
    blow: ["damage"],
    dice: ["roll", "throw"],
    prize: ["battle-won"],
    card: ["muster", "muster-reserve", "attach", "play"],
  },
  passes: ["pass", "pass combat", "pass always"],
  isReaction: ({ pending }) => ["answer", "react", "reaction"].includes(pending[0]?.name ?? ""),
  hasDice: true,
  hasSeatOptions: true,
  pages: { decks: Builder },
  entryCards,
  useVocabulary,
  pictureOf,
});
