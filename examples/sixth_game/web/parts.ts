import type { GameParts } from "../../ui/game";
import { Options } from "./set-up/Options";
import { Table } from "./table/Table";
import { telling } from "./table/telling";
import type { Shapes } from "./types";

export const parts: GameParts<Shapes> = { Table, telling, Options };
