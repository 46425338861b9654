import "./board.css";
import "./table.css";
import { Planning } from "../../../tabletop/Plan";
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
    <Planning by={parts.command} class="kj-table" style={{ "--shape": width / depth }}>
      <Track {...props} />
      <Board {...parts} />
      <div class="kj-bar">
        {props.prompt}
        <Controls {...parts} />
        <Advice {...parts} />
        <Dice {...props} />
      </div>
      <Sheets {...parts} />
      <Standing {...parts} />
    </Planning>
  );
}
