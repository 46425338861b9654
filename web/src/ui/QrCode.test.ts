import { expect, test } from "vitest";
import { drawQrCode, fitsQrCode } from "./QrCode";

test.each([
  ["x", 2953],
  ["軍", 984],
])("a text of %s fits exactly as long as it can be drawn", async (letter, most) => {
  expect(fitsQrCode(letter.repeat(most))).toBe(true);
  expect((await drawQrCode(letter.repeat(most))).size).toBe(177 + 8);
  expect(fitsQrCode(letter.repeat(most + 1))).toBe(false);
  await expect(drawQrCode(letter.repeat(most + 1))).rejects.toThrow("too long");
});
