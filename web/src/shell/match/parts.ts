import type { ComponentChildren } from "preact";
import type { Mark } from "../coach/Marks";

/** What a career, a link, a room or a lesson adds to the page of a match. */
export interface Parts {
  /** Above the table. */
  banner?: ComponentChildren;
  /** The banner only says what the match is: a phone shows it at the start, and then in the menu. */
  isBannerSpare?: boolean;
  /** Something to know or to wait out. On a phone it takes the place of the news. */
  aside?: ComponentChildren;
  /** Something to answer. On a phone it takes the prompt's place, and the prompt that of the news. */
  request?: ComponentChildren;
  /** On a plaque over the table. */
  sending?: { title: string; content: ComponentChildren };
  /** Buttons beside the prompt. */
  offers?: ComponentChildren;
  /** In the menu. */
  buttons?: ComponentChildren;
  /** On the result's card, in place of the rematch. */
  report?: ComponentChildren;
  /** A lesson's words, and its buttons in place of the hint and the take-back. */
  lesson?: { guide: ComponentChildren; aids: ComponentChildren };
  /** In place of the coach's. */
  hintButton?: ComponentChildren;
  /** A route to point out on the table. */
  marks?: Mark[];
  /** The message that says what a take-back gives up, where the usual one would not. */
  takeBackCost?: string;
  /** No hints, referee or going back until the match is over. */
  isUncoached?: boolean;
}
