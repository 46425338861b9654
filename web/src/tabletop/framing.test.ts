import { describe, expect, test } from "vitest";
import { type Camera, lensOf, OVERHEAD, TILTED } from "./camera";
import { framed, including, type Setting, shows, type Volume, wholeTable } from "./framing";
import { rectangle } from "./shapes";
import { placeUnder } from "./space";

const PHONE: Setting = { size: [300, 310], width: 3000, depth: 3000, radius: 59 };
const model = (x: number, y: number, z = 0): Volume => ({ x, y, z, radius: 59, height: 175 });
const reach = (x: number, y: number): Volume => ({ x, y, z: 0, radius: 600, height: 0 });
const baseWidth = (camera: Camera) => 2 * PHONE.radius * lensOf(camera, PHONE.size).scale;

describe.each([
  ["overhead", { ...OVERHEAD, yaw: 0 }],
  ["overhead from the north", { ...OVERHEAD, yaw: Math.PI }],
  ["tilted", { ...TILTED, yaw: 0 }],
  ["low and from a corner", { ...TILTED, pitch: 0.2, yaw: 2.3 }],
])("%s", (_, way) => {
  const whole = wholeTable({ ...way, at: [0, 0, 0], span: 1 }, PHONE);

  test("the whole table lies in the middle of the picture", () => {
    const { project } = lensOf(whole, PHONE.size);
    const pixels = rectangle(0, 0, 3000, 3000).map(([x, y]) => project([x, y, 0])?.pixel);
    PHONE.size.forEach((length, axis) => {
      const values = pixels.map((pixel) => pixel?.[axis] ?? Number.NaN);
      expect(Math.min(...values)).toBeGreaterThan(0);
      expect(Math.min(...values) + Math.max(...values)).toBeCloseTo(length, 1);
    });
  });

  test("a pixel leads back to the place that it shows", () => {
    const lens = lensOf(whole, PHONE.size);
    const pixel = lens.project([700, 2100, 0])?.pixel ?? [0, 0];
    expect(placeUnder([], lens.rayThrough(pixel), 0)?.map(Math.round)).toEqual([700, 2100]);
  });

  test("whatever acts is in the picture, wherever it stands", () => {
    const places = [59, 700, 1500, 2941];
    for (const [x, y] of places.flatMap((x) => places.map((y) => [x, y] as const))) {
      for (const acting of [
        [reach(x, y), model(x, y)],
        [model(x, y), model(1200, 1700, 400)],
      ]) {
        expect(shows(framed(whole, acting, PHONE), acting, PHONE), `${x},${y}`).toBe(true);
      }
    }
  });

  test("a model with its reach is drawn over twice as large as on the whole table", () => {
    const close = framed(whole, [reach(1000, 900), model(1000, 900)], PHONE);
    expect(baseWidth(close)).toBeGreaterThan(2 * baseWidth(whole));
  });

  test("a model by itself is as wide as a fingertip, and no more", () => {
    expect(baseWidth(framed(whole, [model(1000, 900)], PHONE))).toBeCloseTo(44);
  });

  test("a camera that holds the action well enough does not stir", () => {
    const close = framed(whole, [model(1000, 900)], PHONE);
    expect(framed(close, [model(1100, 950)], PHONE)).toBe(close);
  });

  test("bringing something into the picture never closes in", () => {
    expect(including(whole, [model(1000, 900)], PHONE)).toBe(whole);
    const close = framed(whole, [reach(700, 700)], PHONE);
    const moved = including(close, [model(2800, 2800)], PHONE);
    expect([moved.span, shows(moved, [model(2800, 2800)], PHONE)]).toEqual([close.span, true]);
  });
});
