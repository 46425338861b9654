import type { TableProps } from "../../../ui/game";
import type { Shapes } from "../types";
import { Board } from "./Board";

export function Diagram(props: TableProps<Shapes>) {
  return <Board {...props} showCard={() => {}} />;
}
