import "./board.css";
import { Board } from "./Board";
import { useOrders } from "./orders";
import type { Props } from "./view";

export function Diagram(props: Props) {
  const { width, depth } = props.screen.view.field;
  return (
    <div class="kj-diagram" style={{ aspectRatio: `${width} / ${depth}` }}>
      <Board {...props} use="diagram" nearest={0} orders={useOrders(props)} />
    </div>
  );
}
