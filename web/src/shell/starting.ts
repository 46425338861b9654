import { useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { call, refusalOf } from "../ui/api";
import { usePreference } from "../ui/preferences";
import type { Refusal } from "../ui/protocol";
import { forgetSetUp } from "./useSetUp";

export const LEVELS = ["novice", "veteran", "elite", "master"] as const;

export const pathOf = ({ id, key }: { id?: string; key?: string }) =>
  key ? `/room/${key}` : `/match/${id}`;

/** The CPU level that was chosen last. */
export const useLevel = () => usePreference("level", LEVELS, "novice");

/** Makes a request that gives a match, and goes to that match. A double click makes only one. */
export function useStarting() {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const isBusy = useRef(false);
  const start = async (method: string, params: object | Promise<object>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      navigate(pathOf(await call(method, await params)));
      forgetSetUp();
    } catch (error) {
      setRefusal(refusalOf(error));
      isBusy.current = false;
    }
  };
  return { start, refusal };
}
