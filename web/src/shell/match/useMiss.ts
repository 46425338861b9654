import { useState } from "preact/hooks";
import type { Refusal, Screen } from "../../ui/protocol";
import type { Match } from "./usePlayback";

/** Why the last touch led nowhere. It is no error, and lasts only until the next touch. */
export function useMiss({ ask, refuse }: Match, screen: Screen) {
  const [miss, setMiss] = useState<{ refusal: Refusal | null; screen: Screen }>();
  return {
    refusal: miss?.screen === screen ? miss.refusal : null,
    explain: (route: string[]) =>
      ask("why_not", { route }).then((refusal) => setMiss({ refusal, screen }), refuse),
    /** Unless the touch or key is for the link to the rule, or on the way to it. */
    forget(event: Event) {
      if ((event.target as Element).closest(".notice")) return;
      if (event instanceof KeyboardEvent && !["Enter", " ", "Escape"].includes(event.key)) return;
      setMiss(undefined);
    },
  };
}
