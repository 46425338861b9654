import { expect, test } from "vitest";
import { eyeOf, lensOf } from "./camera";
import { type Brief, Director } from "./director";
import { shows } from "./framing";

const model = (x: number, y: number) => ({ x, y, z: 0, radius: 59, height: 175 });
const [HERE, NEAR, FAR] = [[model(800, 800)], [model(900, 850)], [model(2500, 2400)]];
const BRIEF: Brief = {
  ...{ size: [300, 300], width: 3000, depth: 3000, radius: 59 },
  ...{ turned: false, isTilted: false, acting: HERE },
};

/** Every glide is as far on as the clock says. */
function directing(changes: Partial<Brief> = {}) {
  const [brief, clock] = [{ ...BRIEF, ...changes }, { share: 1 }];
  const director = new Director(brief, () => () => clock.share);
  const tell = (more: Partial<Brief>) => {
    director.direct({ ...brief, ...more });
    return director.camera;
  };
  return { director, tell, clock, first: tell({}) };
}

test("the camera follows the action", () => {
  const { tell } = directing();
  const there = tell({ acting: FAR });
  expect([shows(there, FAR, BRIEF), shows(there, HERE, BRIEF)]).toEqual([true, false]);
});

test("nothing moves under a finger, and the camera catches up when it lifts", () => {
  const { director, tell, first } = directing();
  director.touch();
  expect(tell({ acting: FAR })).toBe(first);
  director.release();
  expect(shows(tell({ acting: FAR }), FAR, BRIEF)).toBe(true);
});

test("a finger stops a glide where it is", () => {
  const { director, tell, clock } = directing();
  clock.share = 0.5;
  const midway = tell({ acting: FAR });
  director.touch();
  clock.share = 1;
  expect(tell({ acting: FAR })).toEqual(midway);
  director.release();
  expect(shows(tell({ acting: FAR }), FAR, BRIEF)).toBe(true);
});

test("a player's own zoom is kept, and the camera moves only for what is out of sight", () => {
  const { director, tell } = directing();
  director.zoom(0.5, [150, 150]);
  const own = director.camera;
  expect(tell({ acting: NEAR })).toBe(own);
  const moved = tell({ acting: FAR });
  expect([moved.span, shows(moved, FAR, BRIEF)]).toEqual([own.span, true]);
});

test("a player may look away from the action for as long as it is the same", () => {
  const { director, tell } = directing();
  director.pan([-600, 0]);
  expect(shows(tell({ size: [300, 280] }), HERE, BRIEF)).toBe(false);
});

test("a pinch keeps the place under the fingers", () => {
  const { director } = directing({ acting: [model(1500, 1500)] });
  const pixel = () => lensOf(director.camera, BRIEF.size).project([1700, 1400, 0])?.pixel ?? [0, 0];
  const before = pixel();
  director.zoom(1.5, before as [number, number]);
  expect(pixel().map(Math.round)).toEqual(before.map(Math.round));
});

test("the whole table stays whole until it is let go", () => {
  const { director, tell } = directing();
  director.toggleWhole();
  expect(shows(tell({ acting: FAR }), [...HERE, ...FAR], BRIEF)).toBe(true);
  director.toggleWhole();
  expect(shows(director.camera, HERE, BRIEF)).toBe(false);
});

test("following carries on from the side to which the player has gone round", () => {
  const { director, tell } = directing({ isTilted: true });
  director.turn([200, 0]);
  const { yaw } = director.camera;
  const there = tell({ acting: FAR });
  expect([there.yaw, shows(there, FAR, BRIEF)]).toEqual([yaw, true]);
});

test("a model's head turns without moving, and the camera then goes back", () => {
  const { director, tell, first } = directing({ isTilted: true });
  tell({ gaze: { eye: [800, 800, 175], at: [2500, 2400, 90], height: 175 } });
  director.turn([80, 30]);
  expect(eyeOf(director.camera).map(Math.round)).toEqual([800, 800, 175]);
  expect(tell({})).toBe(first);
});
