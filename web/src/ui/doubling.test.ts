import { expect, test, vi } from "vitest";
import { repeatsOn } from "./doubling";

vi.hoisted(() => vi.stubGlobal("document", { createElement: () => new EventTarget() }));

function control(textContent: string, isMove = false) {
  const self = { textContent, matches: () => isMove, closest: (): unknown => self };
  return self as unknown as Element;
}

test("a second press reaches the same control, if it has not changed", () => {
  const button = control("Next");
  const mayRepeat = repeatsOn(button);
  expect([mayRepeat(button), mayRepeat(control("Next")), mayRepeat(null)]).toEqual([
    true,
    false,
    false,
  ]);
  button.textContent = "End turn";
  expect(mayRepeat(button)).toBe(false);
});

test("a move in a game is never repeated", () => {
  const piece = control("Archer", true);
  expect(repeatsOn(piece)(piece)).toBe(false);
});
