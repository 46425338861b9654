import "./board.css";
import "./table.css";
import { Planning } from "../../../tabletop/tray/Planning";
import { Tray } from "../../../tabletop/tray/Tray";
import { TableLayout } from "../../../ui/TableLayout";
import { useWords } from "../../../ui/words";
import { Actions } from "./Actions";
import { adviceOf } from "./advice";
import { isArmed } from "./aiming";
import { Board } from "./Board";
import { Hand, isHandInUse } from "./Hand";
import { More } from "./More";
import { useOrders } from "./orders";
import { Answers, Question } from "./Question";
import { Readout } from "./Readout";
import { Standing } from "./Standing";
import { Reserve, Subjects, Units } from "./Units";
import type { Props } from "./view";
import { Spikes, Weapons } from "./Weapons";

export function Table(props: Props) {
  const t = useWords();
  const { screen } = props;
  const orders = useOrders(props);
  const parts = { ...props, orders };
  const mayDeploy = orders.offers.some(({ verb }) => verb === "deploy");
  return (
    <Planning by={orders}>
      <TableLayout
        class="wn-table"
        beside="players-and-hand"
        status={<Standing {...props} />}
        board={<Board {...parts} />}
        hand={
          <Tray readout={<Readout {...parts} />} row={`${screen.revision} ${orders.target}`}>
            <Question {...parts} />
            <Answers {...parts} />
            {/* First, since most must come before the moves and attacks that they improve. */}
            {!orders.target && <Spikes {...parts} />}
            {isArmed(screen) && <Weapons {...parts} />}
            <Subjects {...parts} />
            {mayDeploy && <Reserve {...parts} />}
            <Units {...parts} />
            {!mayDeploy && <Reserve {...parts} />}
            {isHandInUse(orders) && <Hand {...parts} />}
          </Tray>
        }
        actions={<Actions {...parts} />}
        advice={adviceOf(t, parts) || undefined}
        refusal={orders.refusal}
        more={<More {...parts} />}
      />
    </Planning>
  );
}
