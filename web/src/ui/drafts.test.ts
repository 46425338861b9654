import { expect, test, vi } from "vitest";
import { restore } from "./drafts";

const first = { name: "", size: 1 };
function restoredFrom(getItem: () => string | null) {
  vi.stubGlobal("sessionStorage", { getItem });
  return restore("army", first);
}

test("a stored draft gains the fields that it lacks", () => {
  expect(restoredFrom(() => '{"name": "Riders"}')).toEqual({ name: "Riders", size: 1 });
});

test.each([null, "{", "[1]", "7"])("a draft stored as %s starts afresh", (text) => {
  expect(restoredFrom(() => text)).toBe(first);
});

test("so does one whose storage is forbidden", () => {
  const forbid = () => {
    throw new Error("forbidden");
  };
  expect(restoredFrom(forbid)).toBe(first);
});
