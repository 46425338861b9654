import type { Point } from "../../../tabletop/shapes";
import { CM, POSES, type Pose } from "./view";

export interface Picked {
  chosen?: string;
  gait?: string;
  pose?: Pose;
  bends?: Point[];
  end?: Point;
  target?: string;
  /** Which of several attacks on the target. */
  attack?: string;
  /** The chosen AT's item whose uses are being shown. */
  gear?: number;
}

/** What a player would have picked by these touches. */
export function pickedBy(path: string[]): Picked {
  const touched = (kind: string) =>
    path.flatMap((target) => (target.startsWith(`${kind}:`) ? target.slice(kind.length + 1) : []));
  const [chosen, target] = touched("at");
  const [x, y] = touched("point").flatMap((point) => point.split(","));
  const [gear] = touched("gear");
  return {
    chosen,
    target,
    attack: touched("offer")[0],
    gait: touched("gait")[0],
    pose: POSES.find((pose) => touched("pose").includes(pose)),
    end: x && y ? [Math.round(Number(x) * CM), Math.round(Number(y) * CM)] : undefined,
    gear: gear === undefined ? undefined : Number(gear.split(".")[1]),
  };
}
