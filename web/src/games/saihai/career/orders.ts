import { useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { refusalOf } from "../../../ui/api";
import type { Refusal } from "../../../ui/protocol";
import type { Orders } from "../types";
import { type Camp, sendOrder } from "./calls";

/** Changes the career as it stood at `revision`, one request at a time. */
export function useOrders(revision: number, show?: (camp: Camp) => void) {
  const [path, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isSent = useRef(false);

  /** Gives whether it was done. */
  const request = async (send: () => Promise<Camp>) => {
    if (isSent.current) return false;
    isSent.current = true;
    setBusy(true);
    try {
      const camp = await send();
      setRefusal(camp.was_stale ? { id: "error-stale-career", args: {} } : null);
      // The match that a new one replaces may be gone, so Back must not lead to it.
      const replace = path.startsWith("/match/");
      if (camp.started) navigate(`/match/${camp.started}`, { replace });
      else show?.(camp);
      return !camp.was_stale;
    } catch (error) {
      setRefusal(refusalOf(error));
      return false;
    } finally {
      isSent.current = false;
      setBusy(false);
    }
  };
  const give = <Name extends keyof Orders>(order: Name, query: Orders[Name]) =>
    request(() => sendOrder(revision, order, query));
  /** The attributes of a button that gives an order. */
  const button = (onClick: () => unknown) => ({
    type: "button" as const,
    "aria-disabled": isBusy,
    onClick,
    "data-once": true,
  });

  return { give, request, button, refusal, setRefusal };
}

export type Ordering = ReturnType<typeof useOrders>;
