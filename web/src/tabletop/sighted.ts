/** The table during a look: only its models, with lines of sight in place of the game's marks. */
import { pressable } from "../ui/pressable";
import type { Words } from "../ui/words";
import { VITAL } from "./labelling";
import { discOfPiece, type Line, type Mark, only, type Piece, present, type Scene } from "./scene";
import { apart } from "./shapes";
import { along, towards, type Vector } from "./space";
import type { Sighting } from "./types";

/** A line from the eye itself would be a dot, so it starts this share of the model's height lower. */
const CHIN = 0.2;
/** A bystander within so many of its radii would fill the picture, and is left out. */
const ARMS_LENGTH = 4;

export interface Sighted {
  viewer: Piece;
  others: Piece[];
  sightings: Sighting[];
  /** The one that is being explained. */
  sighting?: Sighting;
  pick: (piece: Piece) => void;
}

export function sightedScene(t: Words, scene: Scene, look: Sighted, isInside: boolean): Scene {
  const { viewer, sightings, sighting, pick } = look;
  const isVeiling = ({ at, radius, figure }: Piece) =>
    isInside &&
    figure?.model !== sighting?.model &&
    apart(at, viewer.at) < viewer.radius + ARMS_LENGTH * radius;
  const others = look.others.filter((piece) => !isVeiling(piece));
  const pieceOf = (seen?: Sighting) => others.find(({ figure }) => figure?.model === seen?.model);
  const target = pieceOf(sighting);
  const shown = (piece: Piece): Piece => ({
    ...piece,
    figure: piece.figure && {
      ...piece.figure,
      ...{ badges: [], isMarked: false, isActive: piece === viewer, isTarget: piece === target },
      // Models hide nothing, so they must not seem to.
      isFaint: isInside && piece !== target,
    },
    attributes: { ...pressable(piece.id, undefined, false, () => pick(piece)), tabindex: 0 },
  });
  const verdictOn = (seen: Sighting): Mark[] => {
    const [{ verdict }, at] = [seen, pieceOf(seen)?.at];
    const rank = seen === sighting ? VITAL : 1;
    return at ? [{ kind: "label", tone: verdict, text: t(`sight-${verdict}`), at, rank }] : [];
  };
  return {
    ...scene,
    terrain: scene.terrain.map((feature) => ({ ...feature, attributes: undefined })),
    pieces: present<Piece>(others, !isInside && viewer).map(shown),
    marks: present<Mark>(
      only("area", scene.marks).filter(({ rise, tone }) => rise && tone !== "blame"),
      sightings.flatMap(verdictOn),
      sighting && evidenceOf(sighting, isInside ? CHIN * (viewer.figure?.height ?? 0) : 0),
    ),
    acting: present<Piece>(viewer, target).map(discOfPiece),
  };
}

function evidenceOf({ lines, blocker }: Sighting, drop: number): Mark[] {
  const line = (tone: string, ...points: Vector[]): Line => ({
    kind: "line",
    tone,
    points,
    isAloft: true,
  });
  return present<Mark>(
    blocker && { kind: "area", tone: "blame", corners: blocker.corners, rise: blocker.height },
    lines.flatMap(({ start, end, stopped_at }): Mark[] => {
      const from = along(start, [0, 0, -1], Math.min(drop, start[2]));
      if (stopped_at === undefined) return [line("clear", from, end)];
      const stop = along(start, towards(start, end), stopped_at);
      return [{ ...line("hidden", from, stop), tip: "cross" }, line("unseen", stop, end)];
    }),
  );
}
