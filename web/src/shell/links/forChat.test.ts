import { expect, test } from "vitest";
import { forChat } from "./forChat";

test("a link asks LINE for the usual browser, and keeps the site's own query", () => {
  expect(forChat("gunbai-2-1-A", "https://example.org/g/?club=7")).toBe(
    "https://example.org/g/?club=7&openExternalBrowser=1#/link/gunbai-2-1-A",
  );
});

test("a bare code has no underscore for Markdown to eat", () => {
  expect(forChat("gunbai-1-5-_ab_c")).toBe("gunbai-1-5-%5Fab%5Fc");
});
