import { expect, test } from "vitest";
import { strengthTold } from "./strength";
import { LANGUAGES, loadWords, makeWords } from "./words";

await Promise.all(LANGUAGES.map(loadWords));

test.each([
  [1, "1.0", "as strong as Novice"],
  [2.3, "2.3", "a little above Veteran"],
  [2.4, "2.4", "between Veteran and Elite"],
  [3.7, "3.7", "a little below Master"],
  [3.96, "4.0", "as strong as Master"],
])("a strength of %s is told among the levels", (strength, figure, words) => {
  expect(strengthTold(makeWords("en", undefined), strength)).toEqual({ figure, words });
});
