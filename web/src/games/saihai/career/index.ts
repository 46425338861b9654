import "./career.css";
import type { CareerModule } from "../../../ui/game";
import { Banner, HINTS } from "./Banner";
import type { Briefing } from "./calls";
import { Home } from "./Home";
import { Report } from "./Report";

export const career: CareerModule = {
  Home,
  Banner,
  hintsIn: ({ kind }: Briefing) => (kind === "puzzle" ? HINTS : 0),
  Report,
  takeBackCost: ({ kind }: Briefing) => (kind === "puzzle" ? "ask-undo-puzzle" : undefined),
};
