import { registered } from "../../ui/game";
import { lazy } from "../../ui/lazy";
import { Cover } from "./Cover";
import type { Shapes } from "./types";

export const kijo = registered<Shapes>({
  id: "kijo",
  Cover,
  loadParts: () => import("./parts"),
  pages: {
    fields: lazy(async () => (await import("./workshop/FieldEditor")).FieldEditor),
    hangar: lazy(async () => (await import("./workshop/Hangar")).Hangar),
    odds: lazy(async () => (await import("./workshop/OddsPage")).OddsPage),
  },
});
