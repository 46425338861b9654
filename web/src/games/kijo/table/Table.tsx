import "./board.css";
import "./table.css";
import { HasPlan } from "../../../ui/planning";
import { Advice, Controls, Standing } from "./Bar";
import { Board } from "./Board";
import { useCommand } from "./command";
import { Dice } from "./Dice";
import { Sheets } from "./Sheets";
import { Track } from "./Track";
import type { Props } from "./view";

export function Table(props: Props) {
  const parts = { ...props, command: useCommand(props) };
  const { width, depth } = props.screen.view.field;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside
    <div
      class="kj-table"
      style={{ "--shape": width / depth }}
      onKeyDown={(event) => event.key === "Escape" && parts.command.choose(parts.command.chosen)}
    >
      <Track {...props} />
      <Board {...parts} />
      <div class="kj-bar">
        <HasPlan.Provider value={Boolean(parts.command.draft.end)}>{props.prompt}</HasPlan.Provider>
        <Controls {...parts} />
        <Advice {...parts} />
        <Dice {...props} />
      </div>
      <Sheets {...parts} />
      <Standing {...parts} />
    </div>
  );
}
