import { Board } from "./Board";
import { useOrders } from "./orders";
import type { Props } from "./view";

export function Diagram(props: Props) {
  return (
    <div class="wn-diagram">
      <Board {...props} use="diagram" orders={useOrders(props)} />
    </div>
  );
}
