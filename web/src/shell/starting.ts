import { useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { call, refusalOf } from "../ui/api";
import { usePreference } from "../ui/preferences";
import type { Method, Refusal, ReplyOf, RequestOf } from "../ui/protocol";
import { LEVELS } from "../ui/strength";
import { forgetSetUp } from "./useSetUp";

export const CPUS = [...LEVELS, "even"] as const;

export const pathOf = ({ id, key }: { id?: string; key?: string | null }) =>
  key ? `/room/${key}` : `/match/${id}`;

/** The fixed level that was chosen last, for a seat that Even match cannot take. */
export const useLevel = () => usePreference("level", LEVELS, "novice");

/** The CPU that was chosen last. */
export const useCpu = () => usePreference("cpu", CPUS, useLevel()[0]);

type Starting = {
  [Name in Method]: ReplyOf<Name> extends { id: string } | { key: string } ? Name : never;
}[Method];

const currentPage = () => location.hash.replace(/^#?\/?/, "");

/** Makes a request that gives a match, and goes to that match. A double click makes only one. */
export function useStarting() {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [isStarting, setStarting] = useState(false);
  const isBusy = useRef(false);
  const start = async <Name extends Starting>(
    method: Name,
    params: RequestOf<Name> | Promise<RequestOf<Name>>,
  ) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setStarting(true);
    setRefusal(null);
    const from = currentPage();
    try {
      const started = await call(method, await params);
      // Whoever has gone to read the rules while Python loads finds it among their games.
      if (currentPage() === from) {
        navigate(pathOf(started));
        return forgetSetUp();
      }
    } catch (error) {
      setRefusal(refusalOf(error));
    }
    isBusy.current = false;
    setStarting(false);
  };
  return { start, refusal, isStarting };
}
