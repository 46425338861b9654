import { useEffect, useRef, useState } from "preact/hooks";
import { call, refusalOf } from "../../../ui/api";
import { useDraft } from "../../../ui/drafts";
import type { Refusal } from "../../../ui/protocol";
import { type Camp, GAME } from "./camp";
import type { Orders } from "./orders";

const RETRY_MS = 1000;

interface Review {
  total: number;
  faults: Refusal[];
}

export interface Drafting<Draft> extends Review {
  /** Null when the saved one stands. */
  changed: Draft | null;
  change: (draft: Draft | null) => void;
}

/** A change to the career's army or deck. It is saved as soon as it is legal and can be sent. */
export function useDrafting<Kind extends "army" | "deck">(
  kind: Kind,
  camp: Camp | undefined,
  orders: Orders,
): Drafting<Camp[Kind]> {
  const unchanged: { changed: Camp[Kind] | null } = { changed: null };
  const [{ changed }, store] = useDraft(`${GAME}.career.${kind}`, unchanged);
  const [review, setReview] = useState<Review>({ total: 0, faults: [] });
  const latest = useRef(orders);
  latest.current = orders;

  useEffect(() => {
    if (!camp) return;
    let wanted = true;
    const query = changed ?? camp[kind];
    const settle = async () => {
      if (!wanted) return;
      try {
        const found = await call<Review>("career_answer", { game: GAME, question: kind, query });
        if (wanted) setReview(found);
        if (!wanted || !changed || found.faults.length) return;
        if (await latest.current.request("career_order", { order: kind, query }))
          return store((now) => (now.changed === changed ? unchanged : now));
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal.id.startsWith("invalid-")) return setReview({ total: 0, faults: [refusal] });
        latest.current.setRefusal(refusal);
      }
      setTimeout(settle, RETRY_MS);
    };
    settle();
    return () => {
      wanted = false;
    };
  }, [changed, camp?.revision, kind]);

  return { ...review, changed, change: (draft) => store({ changed: draft }) };
}
