import type { GameEntry } from "../ui/game";
import { kijo } from "./kijo";
import { saihai } from "./saihai";
import { warcaster } from "./warcaster";
import { warchest } from "./warchest";
import { warcry } from "./warcry";

// biome-ignore format: one game to a line
export const GAMES: GameEntry[] = [
  warchest,
  saihai,
  warcaster,
  kijo,
  warcry,
];
