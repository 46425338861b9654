import type { TableProps } from "../../../ui/game";
import { Board } from "./Board";
import type { Scenery, View } from "./view";

export function Diagram(props: TableProps<View, Scenery>) {
  return <Board {...props} showCard={() => {}} />;
}
