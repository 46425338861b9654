import "./career.css";
import type { CareerModule } from "../../../ui/game";
import { Banner } from "./Banner";
import type { Briefing } from "./calls";
import { Home } from "./Home";
import { Report } from "./Report";

export const career: CareerModule = {
  Home,
  Banner,
  needsBanner: ({ kind }: Briefing) => kind === "puzzle",
  Report,
  takeBackCost: ({ kind }: Briefing) => (kind === "puzzle" ? "ask-undo-puzzle" : undefined),
  // A puzzle has hints of its own.
  allowsCoach: ({ kind }: Briefing) => kind !== "puzzle",
};
