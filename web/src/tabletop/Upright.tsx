import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "./shapes";

/** Multiplies x and y to turn the table's axes into the screen's, and back. */
export const Axes = createContext<Point>([1, 1]);
export const useAxes = () => useContext(Axes);

/** Draws its children at a point of the ground, the right way up however the table is turned. */
export function Upright({ at, ...rest }: { at: Point } & JSX.SVGAttributes<SVGGElement>) {
  return <g transform={`translate(${at}) scale(${useAxes()})`} {...rest} />;
}
