/** The shell's own parts of a table, which SideColumn and PhoneFittings each arrange. */
import type { ComponentChildren } from "preact";
import type { GameModule } from "../../ui/game";
import type { Refusal, Screen } from "../../ui/protocol";
import type { Mark } from "../coach/Marks";
import type { Coach } from "../coach/useCoach";
import type { Parts } from "./parts";
import type { Controls } from "./useControls";
import type { Match } from "./usePlayback";
import type { Reading } from "./useReading";

export interface Fittings {
  game: GameModule;
  screen: Screen;
  match: Match;
  parts: Parts;
  coach: Coach;
  controls: Controls;
  /** What the match is, until the table is first touched. */
  briefing: ComponentChildren;
  /** The menu's boxes to tick. */
  switches: ComponentChildren;
  reading: Reading;
  /** The sheet's open tab. It outlasts a turn of the device. */
  tab: string | undefined;
  onTab: (tab?: string) => void;
  onPoint: (marks: Mark[]) => void;
}

export interface Prompt {
  asking: ComponentChildren;
  /** A gentle one is about a touch or a plan, where nothing has gone wrong. */
  notice?: { refusal: Refusal; isGentle: boolean } | null;
  offers: ComponentChildren;
}
