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
    forget: () => setMiss(undefined),
  };
}
