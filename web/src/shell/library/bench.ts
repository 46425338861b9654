import type { GameModule } from "../../ui/game";
import type { OpenedPack } from "../../ui/types";
import type { Content, Shape } from "./form/shapes";

/** A pack that is being worked on. */
export interface Bench {
  game: GameModule;
  /** What names it in a request. */
  of: { game: string; key: string };
  pack: OpenedPack;
  schema: Shape;
  builtIn: Content;
  /** The built-in entries with the pack's laid over them. */
  content: Content;
  reload: () => void;
}
