import { askingOf } from "../../ui/asking";
import type { Shapes } from "./types";

export const { useCatalogue, useAnswer } = askingOf<Shapes>("saihai");
