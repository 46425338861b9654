import { useEffect, useState } from "preact/hooks";
import { call, refusalOf, useCall } from "../../ui/api";
import type { Refusal } from "../../ui/protocol";
import { useSetUp } from "../useSetUp";

/** Runs a request that changes something, and then shows the result or the refusal. */
export function useDeeds(reload: () => void) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const attempt = (request: Promise<unknown>) =>
    request
      .then(() => null, refusalOf)
      .then((refused) => {
        setRefusal(refused);
        reload();
      });
  return { attempt, refusal };
}

/** A game's packs, and the one pack that those which are on make together. */
export function useLibrary(game: string) {
  const { result: list, refusal, reload } = useCall("list_packs", { game });
  const deeds = useDeeds(reload);
  useEffect(() => {
    // Another tab may have changed them.
    window.addEventListener("focus", reload);
    return () => window.removeEventListener("focus", reload);
  }, [reload]);

  const [{ pack: drafted }, change] = useSetUp(game, false);
  useEffect(() => {
    if (!drafted) return;
    const name = String(drafted.pack.name || drafted.file).slice(0, 80);
    deeds.attempt(call("add_pack", { game, name, pack: drafted.pack }));
    change({ pack: null });
  }, [drafted]);

  return {
    game,
    list,
    pack: list?.in_force ?? undefined,
    attempt: deeds.attempt,
    refusal: deeds.refusal ?? refusal,
  };
}

export type Library = ReturnType<typeof useLibrary>;
