import { askingOf } from "../../ui/asking";
import type { Shapes } from "./types";

export const { ask, useAnswer, useCatalogue } = askingOf<Shapes>("warcaster");
