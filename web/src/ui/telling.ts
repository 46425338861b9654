/** How a game's events become the entries of the log, and the news. Events go by their kinds. */
import type { Screen, Shapes } from "./protocol";
import type { Words } from "./words";

/** A piece or card that a sentence names. Its name gets a picture, and its side's colour. */
export interface Thing {
  /** As the sentence has it. */
  name: string;
  side?: number;
  /** For a game in which partners have colours of their own. */
  seat?: number;
  /** As `Icon` takes it. */
  picture?: { path?: string; of?: string; own?: string | null };
}

/** Every part is optional. Without any, each action is an entry that its first event heads. */
export interface Telling<Game extends Shapes = Shapes> {
  /** Whether an event begins an entry. `isFirst` is true of an action's first event. */
  opens?: (kind: string, soFar: string[], isFirst: boolean) => boolean;
  /** Never told, such as letting a chance to react go by. */
  silent?: string[];
  /** Never told, and what follows is no part of the entry before. */
  breaks?: string[];
  /** Told only until their seat's play follows, and then folded into it. */
  preludes?: string[];

  // These stay in sight when an entry is folded, and the news ranks them.
  /** A piece of the event's seat is lost. */
  losses?: string[];
  /** A piece of that seat is hurt. It goes unsaid if the piece is then lost. */
  harms?: string[];
  /** That seat comes nearer to winning. */
  gains?: string[];
  /** Unless the entry has a crowd of them. */
  shown?: string[];
  /** Shown until something else in the entry is. */
  fleeting?: string[];
  /** Whether a harm came to nothing, and so is no bad news. */
  isHarmless?: (facts: Game["facts"], kind: string) => boolean;

  /** The fact that says which piece an event is about. */
  piece?: keyof Game["facts"] & string;
  /** For an event that has no `seat` among its facts. */
  seatOf?: (facts: Game["facts"]) => number | undefined;
  /** In the order in which a sentence would name them. */
  things?: (facts: Game["facts"], kind: string, screen: Screen<Game>, t: Words) => Thing[];
  /** What to mark on the table as it stands now, by `data-target`. */
  targets?: (facts: Game["facts"], screen: Screen<Game>) => string[];
}

export const kindOf = ({ id }: { id: string }) => id.replace(/^event-|-secret$/g, "");

export const given = <Value>(values: (Value | undefined | "")[]) =>
  values.filter((value): value is Value => Boolean(value));
