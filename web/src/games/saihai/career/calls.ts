/** All that the career asks of play/, which adds what it keeps to what Saihai tells. */
import { call, useCall } from "../../../ui/api";
import type { Camp as Kept } from "../../../ui/types";
import type { Army, Career, Deck, Orders, Review, Shelves } from "../types";

export const GAME = "saihai";
const game = GAME;

export type Briefing = Career["briefing"] & { revision: number };
export type Camp = Career["camp"] &
  Omit<Kept, "in_hand"> & {
    in_hand: Partial<Record<string, { id: string; ticket: Career["ticket"] }>>;
  };
export type { Comparison } from "../../../ui/types";
/** A file, or a copy that was set aside. */
export type Source = { base64: string } | { copy: number };

export const useCamp = () => useCall<Camp>("open_career", { game });
export const useHint = (id: string) => useCall<Career["hint"]>("career_hint", { id });
export const openCamp = () => call<Camp>("open_career", { game });
export const reviewOf = (question: keyof Shelves, query: Army | Deck) =>
  call<Review>("career_answer", { game, question, query });
export const sendOrder = <Name extends keyof Orders>(
  revision: number,
  order: Name,
  query: Orders[Name],
) => call<Camp>("career_order", { game, revision, order, query });
export const exportCareer = () => call("export_career", { game });
export const compareBackup = (source: Source) => call("compare_backup", { game, ...source });
export const restoreCareer = (revision: number, source: Source) =>
  call<Camp>("restore_career", { game, revision, ...source });
