import { askingOf } from "../../ui/asking";
import type { Shapes } from "./types";

export const GAME = "warcry";
export const { useCatalogue, ask, useAnswer, useShelf } = askingOf<Shapes>(GAME);
