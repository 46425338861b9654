import { expect, test } from "vitest";
import { openLogbook } from "./logbook";

const reply = (eyes: string, after: number, seats: number[]) => ({
  log: seats.map((seat) => ({ seat, events: [] })),
  sequel: { eyes, after, bookmark: { timeline: "t", cuts: 0, steps: after + seats.length - 1 } },
});

function open() {
  const { completed } = openLogbook();
  const seats = async (sent: ReturnType<typeof reply> | Promise<ReturnType<typeof reply>>) =>
    (await completed(async () => sent)).log.map(({ seat }) => seat);
  return { completed, seats };
}

test("a log goes on from where the reply says, even after a take-back", async () => {
  const { seats } = open();
  await seats(reply("0", 0, [1, 2]));
  expect(await seats(reply("0", 2, [3]))).toEqual([1, 2, 3]);
  expect(await seats(reply("0", 1, [4]))).toEqual([1, 4]);
});

test("each pair of eyes has its own log, which looking back does not shorten", async () => {
  const { completed, seats } = open();
  await seats(reply("0", 0, [1, 2, 3]));
  await seats(reply("1", 0, [7]));
  expect(await seats(reply("0", 1, []))).toEqual([1]);
  await completed(async (held) => {
    expect([held[0]?.steps, held[1]?.steps]).toEqual([2, 0]);
    return reply("0", 3, []);
  });
});

test("a slow reply is joined to the log that its request spoke of", async () => {
  const { seats } = open();
  await seats(reply("0", 0, [1, 2]));
  const slow = seats(new Promise((resolve) => setTimeout(() => resolve(reply("0", 2, [3])))));
  await seats(reply("0", 0, [9]));
  expect(await slow).toEqual([1, 2, 3]);
});
