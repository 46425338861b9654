import { createContext } from "preact";
import type { Ask, Screen } from "../ui/protocol";
import type { Sighting, Viewpoint } from "./types";

/** How a table asks what a model sees, in the position that is shown. That may be an earlier one. */
export function lookingAt({ id, revision, log }: Screen, ask: Ask) {
  const step = log.length - 1;
  return {
    moment: `${id} ${revision} ${step}`,
    look: (query: Viewpoint) => ask("look", { step, query }) as Promise<Sighting[]>,
  };
}

export const LookingContext = createContext<ReturnType<typeof lookingAt> | null>(null);
