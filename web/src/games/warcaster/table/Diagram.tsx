import { Board } from "./Board";
import { useOrders } from "./orders";
import type { Props } from "./view";

/** The middle of the table, enlarged. */
export function Diagram(props: Props) {
  return (
    <div class="wn-diagram">
      <Board {...props} orders={useOrders(props)} />
    </div>
  );
}
