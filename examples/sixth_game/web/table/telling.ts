import type { Telling } from "../../../ui/telling";
import type { Shapes } from "../types";

/** A lead and its answer are one entry in the log, and a step gained is news. */
export const telling: Telling<Shapes> = {
  opens: (kind) => kind === "lead",
  gains: ["pull"],
  shown: ["hold"],
};
