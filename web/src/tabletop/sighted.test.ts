import { expect, test } from "vitest";
import type { Piece, Scene } from "./scene";
import { sightedScene } from "./sighted";
import type { Sighting } from "./types";

const model = (id: string, y: number): Piece => ({
  ...{ id, at: [0, y], radius: 10, art: null },
  figure: { model: id, name: id, side: 0, height: 30, picture: () => null },
});

function seen(target: string, isInside: boolean) {
  const scene = { terrain: [], marks: [] } as unknown as Scene;
  const sighting = { model: target, verdict: "clear", lines: [] } as unknown as Sighting;
  const others = [model("near", 25), model("far", 200)];
  const look = { viewer: model("viewer", 0), others, sightings: [], sighting, pick() {} };
  return sightedScene(String, scene, look, isInside).pieces.map(({ id }) => id);
}

test("from a model's eyes, a bystander that would fill the picture is left out", () => {
  expect(seen("far", true)).toEqual(["far"]);
  expect(seen("near", true)).toEqual(["near", "far"]);
  expect(seen("far", false)).toEqual(["near", "far", "viewer"]);
});
