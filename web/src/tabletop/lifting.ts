import { createContext } from "preact";
import type { Point } from "./shapes";

/** The referee's hand on a measured table, which puts things anywhere and asks no rule. */
export interface Lifting {
  /** Where each thing that can be picked up stands, by its target. */
  places: Map<string, Point>;
  drop: (target: string, at: Point) => void;
  /** Puts whatever has been chosen there, if anything has. */
  tap?: (at: Point) => void;
}

export const LiftingContext = createContext<Lifting | null>(null);
