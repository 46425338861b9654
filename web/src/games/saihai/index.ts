import { registered } from "../../ui/game";
import { lazy } from "../../ui/lazy";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const saihai = registered<Shapes>({
  id: "saihai",
  Cover,
  loadParts: () => import("./parts"),
  loadCareer: () => import("./career"),
  pages: {
    army: lazy(async () => (await import("./workshop/ArmyEditor")).ArmyWorkshop),
    deck: lazy(async () => (await import("./workshop/DeckEditor")).DeckWorkshop),
  },
});
