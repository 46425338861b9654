/** The shapes that play/ sends. */

export type Args = Record<string, unknown>;

interface Call {
  request: unknown;
  reply: unknown;
}

/** What every game's generated `types.ts` narrows. */
export interface Shapes {
  view: unknown;
  scenery: unknown;
  catalogue: unknown;
  facts: Args;
  hints: Args;
  handles: unknown[];
  options: Args;
  preview: Call;
  questions: Record<string, Call>;
  shelves: Record<string, object>;
}

export interface Message<Facts = Args> {
  id: string;
  args: Facts;
}

export interface Refusal extends Message {
  game?: string | null;
  rule?: string;
  /** Shown as it is: a key or row in the player's own file, or the name of their own thing. */
  place?: string;
  /** A place in what the page itself sent. It is shown only where the game has words for it. */
  path?: string;
}

export interface Reply {
  result?: unknown;
  refusal?: Refusal;
}

export interface About {
  compiled: boolean;
  hosted?: boolean;
  /** The static site that links should point to. */
  site?: string | null;
}

export type Player = "person" | "random" | "novice" | "veteran" | "elite" | "master";

export type Aid = "hints" | "referee";

export interface Outcome {
  winners: number[];
  reason: string;
}

export interface Choice<Hints = Args> {
  action: string;
  label: Message;
  routes: string[][];
  confirm: boolean;
  hints: Hints;
  ask: Message | null;
}

export interface LogEntry<Facts = Args> {
  seat: number | null;
  events: Message<Facts>[];
}

interface MatchFacts {
  id: string;
  game: string;
  players: Player[];
  /** The people at this device. Any others play by link or in a room. */
  here: number[];
  practice: boolean;
  to_act: number | null;
  outcome: Outcome | null;
  /** The seats that have lost while other sides fought on. */
  out: number[];
}

export interface Summary extends MatchFacts {
  updated: string;
  steps: number;
  /** Opens it, if it is in a room. */
  key?: string;
  offers_rematch?: boolean;
}

export interface Screen<Game extends Shapes = Shapes> extends MatchFacts {
  revision: number;
  remote: "link" | "room" | null;
  sides: number[];
  rules_changed: boolean;
  /** The request was made from an older screen, and was not carried out. */
  was_stale?: boolean;
  viewer: number | null;
  view: Game["view"];
  scenery: Game["scenery"];
  /** False if its record began with a link, so that another like it cannot be begun. */
  knows_options?: boolean;
  /** Opens the room that it was played in. */
  room_key?: string | null;
  prompt: Message | null;
  choices: Choice<Game["hints"]>[];
  handles: Game["handles"];
  log: LogEntry<Game["facts"]>[];
  aids: Aid[];
  undo: "none" | "allowed" | "practice-only";
}

export interface Shelved<Document> {
  name: string;
  document: Document;
  fault: Refusal | null;
}
