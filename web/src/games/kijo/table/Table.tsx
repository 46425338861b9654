import "./board.css";
import "./table.css";
import { Planning } from "../../../tabletop/Plan";
import { Advice, Controls, Standing } from "./Bar";
import { Board } from "./Board";
import { Dice } from "./Dice";
import { useOrders } from "./orders";
import { Sheets } from "./Sheets";
import { Track } from "./Track";
import type { Props } from "./view";

export function Table(props: Props) {
  const parts = { ...props, orders: useOrders(props) };
  const { width, depth } = props.screen.view.field;
  return (
    <Planning by={parts.orders} class="kj-table" style={{ "--shape": width / depth }}>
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
