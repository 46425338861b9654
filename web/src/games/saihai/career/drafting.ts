import { useEffect, useRef, useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import { useDraft } from "../../../ui/drafts";
import type { Refusal } from "../../../ui/protocol";
import type { Shelves } from "../types";
import { type Camp, GAME, reviewOf } from "./calls";
import type { Ordering } from "./orders";

const RETRY_MS = 1000;

export interface Drafting<Draft> {
  /** The last review's, which a refusal to read the draft replaces. */
  total: number;
  faults: Refusal[];
  /** Null when the saved one stands. */
  changed: Draft | null;
  change: (draft: Draft | null) => void;
}

/** A change to the career's army or deck. It is saved as soon as it is legal and can be sent. */
export function useDrafting<Kind extends keyof Shelves>(
  kind: Kind,
  camp: Camp | undefined,
  orders: Ordering,
): Drafting<Camp[Kind]> {
  const unchanged: { changed: Camp[Kind] | null } = { changed: null };
  const [{ changed }, store] = useDraft(`${GAME}.career.${kind}`, unchanged);
  const [review, setReview] = useState({ total: 0, faults: [] as Refusal[] });
  const latest = useRef(orders);
  latest.current = orders;

  useEffect(() => {
    if (!camp) return;
    let wanted = true;
    const query = changed ?? camp[kind];
    const settle = async () => {
      if (!wanted) return;
      try {
        const found = await reviewOf(kind, query);
        if (wanted) setReview(found);
        if (!wanted || !changed || found.faults.length) return;
        if (await latest.current.give<keyof Shelves>(kind, query))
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
