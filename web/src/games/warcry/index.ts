import { registered } from "../../ui/game";
import { lazy } from "../../ui/lazy";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const warcry = registered<Shapes>({
  id: "warcry",
  Cover,
  loadParts: () => import("./parts"),
  quickOptions: { decks: ["grand_alliance", "hordes_of_darkness"] },
  pages: {
    decks: lazy(async () => (await import("./workshop/Builder")).Builder),
  },
});
