import type { GameParts } from "../../ui/game";
import { Options } from "./set-up/Options";
import { Diagram } from "./table/Diagram";
import { pictureOf } from "./table/symbols";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import type { Shapes } from "./types";
import { entryCards } from "./workshop/entry-cards";
import { useVocabulary } from "./workshop/vocabulary";

export const parts: GameParts<Shapes> = {
  Table,
  endings: /^(pass|end-|no-|halt)/,
  Diagram,
  Options,
  telling,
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
  entryCards,
  useVocabulary,
  pictureOf,
};
