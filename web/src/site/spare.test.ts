import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Reply } from "../ui/protocol";
import { spareCores, withHelpers } from "./spare";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (ms: number, reply: Reply) =>
  new Promise<Reply>((done) => setTimeout(() => done(reply), ms));
const helperThat = (ms: number, reply: Reply) => ({
  ponder: vi.fn(() => after(ms, reply)),
  stop: vi.fn(),
});

test.each([
  [{}, 0],
  [{ hardwareConcurrency: 2, deviceMemory: 8 }, 0],
  [{ hardwareConcurrency: 8, deviceMemory: 2 }, 0],
  [{ hardwareConcurrency: 6 }, 1],
  [{ hardwareConcurrency: 4, deviceMemory: 8 }, 2],
  [{ hardwareConcurrency: 64, deviceMemory: 32 }, 3],
])("a device of %o has %i cores to spare", (device, count) => {
  expect(spareCores(device)).toBe(count);
});

test("a late or failing helper is left out, and a busy one is given no more", async () => {
  const slow = helperThat(9000, { result: ["slow"] });
  const failing = helperThat(1, { refusal: { id: "error-engine", args: {} } });
  const all = [helperThat(1200, { result: ["quick"] }), slow, failing];
  const unstarted = [...all];
  const ponder = withHelpers(3, () => unstarted.shift() ?? slow);
  for (const _ of [1, 2]) {
    const answered = vi.fn();
    ponder({}, after(1000, { result: ["own"] })).then(answered);
    await vi.advanceTimersByTimeAsync(1251);
    expect(answered).toHaveBeenCalledWith({ result: ["own", "quick"] });
  }
  expect(slow.ponder).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(300_000);
  for (const helper of all) expect(helper.stop).toHaveBeenCalledTimes(1);
});
