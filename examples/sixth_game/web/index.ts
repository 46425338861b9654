import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const tsunahiki = registered<Shapes>({
  id: "tsunahiki",
  Cover,
  loadParts: () => import("./parts"),
});
