/** All that the career asks of play/, which adds what it keeps to what Saihai tells. */
import { call, useCall } from "../../../ui/api";
import type { Message } from "../../../ui/protocol";
import type { Army, Career, Deck, Orders, Review, Shelves } from "../types";

export const GAME = "saihai";
const game = GAME;

export type Briefing = Career["briefing"] & { revision: number };
export type Camp = Career["camp"] & {
  revision: number;
  was_stale?: boolean;
  /** The match that an order has just begun. */
  started?: string | null;
  in_hand: Partial<Record<string, { id: string; ticket: Career["ticket"] }>>;
  copies: { number: number; kept: string }[];
};
export type Comparison = { revision: number; present: Message[]; backup: Message[] };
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
export const exportCareer = () => call<{ name: string; text: string }>("export_career", { game });
export const compareBackup = (source: Source) =>
  call<Comparison>("compare_backup", { game, ...source });
export const restoreCareer = (revision: number, source: Source) =>
  call<Camp>("restore_career", { game, revision, ...source });
