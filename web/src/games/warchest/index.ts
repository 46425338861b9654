import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const warchest = registered<Shapes>({
  id: "warchest",
  Cover,
  loadParts: () => import("./parts"),
});
