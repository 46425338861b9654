/** Each game's part of the page is fetched when that game is first opened. */
import { GAMES } from "../games";
import { expectGame } from "../site/engine";
import type { GameEntry, GameModule } from "../ui/game";
import { lazily, useLazy } from "../ui/lazy";

async function load(entry: GameEntry): Promise<GameModule> {
  expectGame(entry.id);
  const [{ parts }, career] = await Promise.all([entry.loadParts(), entry.loadCareer?.()]);
  return { ...entry, ...parts, career: career?.career };
}

const games = new Map(GAMES.map((entry) => [entry.id, lazily(() => load(entry))]));

export const isGame = (id: string) => games.has(id);

/** Ahead of the page that will show it. */
export const fetchGame = (id: string) => games.get(id)?.fetch();

export const useGame = (id?: string) => useLazy(games.get(id ?? ""));
