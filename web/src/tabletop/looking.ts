/** A look from a model's eyes. The engine says what it sees, and why not; this only shows it. */
import { useContext, useRef, useState } from "preact/hooks";
import { useWords } from "../ui/words";
import { LookingContext } from "./asking-sight";
import type { Gaze } from "./director";
import { usePreview } from "./previewing";
import type { Piece, Scene } from "./scene";
import { sightedScene } from "./sighted";
import type { Viewpoint } from "./types";

interface Chosen {
  viewer?: string;
  target?: string;
  /** The same lines are seen from outside the model. */
  isOutside?: boolean;
}

const modelOf = (piece?: Piece) => piece?.figure?.model;
const after = <Item>(items: Item[], item?: Item) =>
  items[(items.indexOf(item as Item) + 1) % items.length];

/** A look begins from the model that is acting, towards the one that was last touched. */
export function useLooking(scene: Scene) {
  const t = useWords();
  const looking = useContext(LookingContext);
  const [chosen, choose] = useState<Chosen>();
  const [touched, onTouch] = useState<string>();
  const gaze = useRef<Gaze>();

  const models = scene.pieces.filter(({ figure }) => figure && !figure.ghost);
  const named = (model?: string) => models.find((piece) => modelOf(piece) === model);
  const ofSide = (side?: number) => models.filter(({ figure }) => figure?.side === side);
  const { side, acting } = scene.eyes ?? {};
  const ghost = scene.pieces.find(
    (piece) => piece.figure?.ghost && modelOf(piece) === acting?.model,
  );
  const candidate = (model?: string) => (model === modelOf(ghost) && ghost) || named(model);
  const viewer =
    candidate(chosen?.viewer) ??
    candidate(acting?.model) ??
    named(touched) ??
    ofSide(side)[0] ??
    models[0];
  const model = modelOf(viewer);
  const from = acting?.model === model ? acting : model ? { model } : undefined;
  const { result, refusal } = usePreview(
    (query: Viewpoint) => looking?.look(query) ?? Promise.resolve([]),
    `${looking?.moment} ${model}`,
    chosen && from,
  );

  const aimedAt = modelOf(models.find(({ figure }) => figure?.isTarget));
  const toggle = () => choose(chosen ? undefined : { viewer: model, target: aimedAt ?? touched });
  const controls = { canLook: Boolean(looking && viewer), toggle, onTouch };
  if (!chosen || !viewer) {
    gaze.current = undefined;
    return { ...controls, look: undefined };
  }

  const sightings = result ?? [];
  const sighting = sightings.find(({ model }) => model === chosen.target) ?? sightings[0];
  const target = named(sighting?.model);
  // While an answer is on its way, the camera stays in the last model's head.
  if (result) {
    const height = Math.max(target?.figure?.height ?? 0, 2 * (target?.radius ?? 0));
    gaze.current = sighting && { eye: sighting.eye, at: sighting.middle, height };
  }
  const pick = (piece?: Piece) => {
    const isSeen = sightings.some(({ model }) => model === modelOf(piece));
    choose({ ...chosen, [isSeen ? "target" : "viewer"]: modelOf(piece) });
  };
  const others = models.filter((piece) => modelOf(piece) !== model);
  const why = refusal ?? sighting?.why ?? (result && { id: "sight-no-enemy", args: {} });
  const look = {
    isOutside: chosen.isOutside,
    sentence:
      why && t(why.id, { ...why.args, viewer: viewer.figure?.name, target: target?.figure?.name }),
    verdict: sighting?.verdict,
    gaze: gaze.current,
    toggleOutside: () => choose({ ...chosen, isOutside: !chosen.isOutside }),
    nextViewer: () => pick(after(ofSide(viewer.figure?.side), named(model))),
    nextTarget: () => pick(named(after(sightings, sighting)?.model)),
    sceneFrom: (isInside: boolean) =>
      sightedScene(t, scene, { viewer, others, sightings, sighting, pick }, isInside),
  };
  return { ...controls, look };
}

export type Look = NonNullable<ReturnType<typeof useLooking>["look"]>;
