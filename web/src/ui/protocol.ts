/** What play/ sends, as each game's own shapes narrow it. */
import type * as Sent from "./types";

export type { About, Outcome, Summary } from "./types";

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

type With<Whole, Parts> = Omit<Whole, keyof Parts> & Parts;

export type Message<Facts = Args> = With<Sent.Message, { args: Facts }>;

export type Choice<Hints = Args> = With<Sent.Choice, { hints: Hints }>;

export type LogEntry<Facts = Args> = With<Sent.LogEntry, { events: Message<Facts>[] }>;

export type Shelved<Document> = With<Sent.Shelved, { document: Document; fault: Refusal | null }>;

export type Screen<Game extends Shapes = Shapes> = With<
  Sent.Screen,
  {
    view: Game["view"];
    scenery: Game["scenery"];
    choices: Choice<Game["hints"]>[];
    handles: Game["handles"];
    log: LogEntry<Game["facts"]>[];
  }
>;

export type Player = Sent.Screen["players"][number];

export type Aid = Sent.Screen["aids"][number];

/** Its `place` is shown as it is: a key or row in the player's own file, or their own name for it. */
export interface Refusal extends Sent.Refusal {
  /** A place in what the page itself sent. It is shown only where the game has words for it. */
  path?: string;
}

export interface Reply {
  result?: unknown;
  refusal?: Refusal;
}

export type Method = keyof Sent.Methods;
export type RequestOf<Name extends Method> = Sent.Methods[Name]["request"];
export type ReplyOf<Name extends Method> = Sent.Methods[Name]["reply"];

/** A request about one match, less what its transport knows. */
type Within<Calls extends Record<keyof Calls, Call>> = {
  [Name in keyof Calls]: With<Calls[Name], { request: Omit<Calls[Name]["request"], "id"> }>;
};

type Asked = Sent.Questions &
  Omit<Sent.RoomMethods, keyof Sendable | "export_record"> &
  Within<Pick<Sent.Methods, "export_record" | "export_position" | "mark_practice">>;

/** Asks about one match, wherever it is kept. */
export type Ask = <Name extends keyof Asked>(
  method: Name,
  params: Asked[Name]["request"],
) => Promise<Asked[Name]["reply"]>;

type Changes = "act" | "adjust" | "agree" | "career_reopen" | "close_turn" | "mark_practice";
type Sendable = Within<
  Pick<Sent.Methods, Changes | "open_match" | "resign" | "set_up" | "stand_in" | "undo">
> &
  Pick<Sent.RoomMethods, "propose" | "decline">;

/** Makes one request at a time, as the viewer, and shows the screen that results. */
export type Send = <Name extends keyof Sendable>(
  method: Name,
  params?: With<Sendable[Name]["request"], { revision?: number | null }>,
) => Promise<void>;
