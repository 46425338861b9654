import type { ComponentChildren, ComponentType } from "preact";
import type { Args, Message, Screen, Send, Shapes } from "./protocol";
import type { Sound } from "./sounds";
import type { Telling } from "./telling";
import type { Touching } from "./touching";

export type DrawCard<Game extends Shapes = Shapes> = (screen: Screen<Game>) => ComponentChildren;

/** What the shell gives a game's table, which is a `TableLayout`. */
export interface TableProps<Game extends Shapes = Shapes> {
  screen: Screen<Game>;
  /** The seat whose edge of the table is nearest. */
  nearest: number;
  /** The events that led to this screen from the last, to animate. None after a reload. */
  fresh: Message<Game["facts"]>[];
  touching: Touching<Game["hints"]>;
  /** Show a card in the place kept for that. It is drawn again from each screen, and so cannot go stale. */
  inspect: (card: DrawCard<Game>) => void;
  /** For an action that no route of touches gives, such as a free placement. */
  act: (action: string) => void;
  /** Asks the game's `preview`. */
  preview: (query: Game["preview"]["request"]) => Promise<Game["preview"]["reply"]>;
}

export interface OptionsProps<Options = Args> {
  /** With the pack, if there is one. A player's own things are named in them: see saved.ts. */
  options: Options & { pack?: Args | null };
  onChange: (options: Options) => void;
  /** Set for a guest in a room: offer only this seat's army or deck. The others' are null. */
  guest?: number;
}

export interface SeatingProps<Options = Args> extends OptionsProps<Options> {
  /** A compact choice of who plays a seat, for a game that `placesSeats`. */
  occupant: (seat: number) => ComponentChildren;
}

/** What the shell gives the parts of a match's page that belong to a career. */
export interface SortieProps<Briefing = never> {
  screen: Screen;
  /** As the career's `briefing` gives it. */
  briefing: Briefing;
  send: Send;
}

export interface CareerModule {
  /** At #/career/GAME and #/career/GAME/PART. */
  Home: ComponentType<{ part?: string }>;
  /** Above the table. It tells as many of the match's own `hints` as have been asked for. */
  Banner: ComponentType<SortieProps & { hints: number }>;
  /** How many hints of its own a match has at each move. One that has any goes without the coach. */
  hintsIn: (briefing: never) => number;
  /** On the result's card, in place of the rematch. */
  Report: ComponentType<SortieProps>;
  /** The message that says what a take-back gives up, where the usual one would not. */
  takeBackCost: (briefing: never) => string | undefined;
}

/** By the schema's name for a record, then by key, then by word: what that word means. */
export type Vocabulary = Record<string, Record<string, Record<string, Message> | undefined>>;

/** What the home page knows of a game. The rest is fetched when that game is opened. */
export interface GameEntry<Game extends Shapes = Shapes> {
  id: string;
  /** The picture on the home page. */
  Cover: ComponentType;
  /** The options of the home page's one-click game, if not the defaults. */
  quickOptions?: Game["options"];
  /** Editors and other `lazy` pages, at #/GAME/ID or #/GAME/ID/:shared, titled by `page-ID`. */
  pages?: Record<string, ComponentType>;
  loadParts: () => Promise<{ parts: GameParts<Game> }>;
  loadCareer?: () => Promise<{ career: CareerModule }>;
}

export interface GameParts<Game extends Shapes = Shapes> {
  Table: ComponentType<TableProps<Game>>;
  /** The table without its hands and panels, for the rules page. */
  Diagram?: ComponentType<TableProps<Game>>;
  /** The options of the game that follows the lessons, if not the defaults. */
  firstOptions?: Game["options"];
  /** Whether its rules take dice typed in from a real table. */
  hasDice?: boolean;
  /** The game's part of the new-game form. It starts from no options, which are the defaults. */
  Options: ComponentType<SeatingProps<Game["options"]>>;
  /** The options that all seats share, as `Term`s, for a room's guests to read before they sit. */
  Terms?: ComponentType<{ options: Game["options"] }>;
  /** Whether a guest in a room brings an army or deck, which `Options` then offers. */
  hasSeatOptions?: boolean;
  /** How many seats these options make, if not two. */
  seatCount?: (options: Game["options"]) => number;
  /** Its options show each seat's `occupant`, in place of the form's own tiles. */
  placesSeats?: boolean;
  /** Whether nothing is hidden just now, so that people who share a device need no curtain. */
  isOpen?: (view: Game["view"]) => boolean;
  /** The ids of the buttons that end a step or let a chance go, which stand apart from the rest. */
  endings?: RegExp;
  /** The actions that only let play go on, which the page can take when there is no other. */
  passes?: string[];
  /** Whether the decision is a chance to react, which a player may wish always to let go. */
  isReaction?: (view: Game["view"]) => boolean;
  /** How its events are gathered into the log and the news. */
  telling?: Telling<Game>;
  /** The events that make each sound. Any other action is a tap. */
  sounds?: Partial<Record<Sound, string[]>>;
  /** The built-in picture of an entry, for the library's lists: an icon's path, or a kanji. */
  pictureOf?: (id: string) => { path?: string; own?: string | null };
  /** By section of a pack: an entry's card, with the pack in force. Others get a plain one. */
  entryCards?: Record<string, ComponentType<{ id: string; entry: unknown }>>;
  /** A hook that gives the words which a pack's keys take, where its schema does not list them. */
  useVocabulary?: () => Vocabulary;
}

/** A game that has been fetched. */
export interface GameModule extends GameEntry, GameParts {
  career?: CareerModule;
}

/** The shell hands a game only what that game's rules sent, and so may forget whose it is. */
export const registered = <Game extends Shapes>(entry: GameEntry<Game>) =>
  entry as unknown as GameEntry;
