import "./board.css";
import "./table.css";
import { Planning } from "../../../tabletop/tray/Planning";
import { ConfirmButton } from "../../../tabletop/tray/Readouts";
import { Tray } from "../../../tabletop/tray/Tray";
import { TableLayout } from "../../../ui/TableLayout";
import { useWords } from "../../../ui/words";
import { adviceOf } from "./advice";
import { Board } from "./Board";
import { type Parts, useOrders } from "./orders";
import { Readout } from "./Readout";
import { Sheets, Standing } from "./Sheets";
import { Tiles } from "./Tiles";
import { Track } from "./Track";
import type { Props } from "./view";

export function Table(props: Props) {
  const t = useWords();
  const orders = useOrders(props);
  const parts = { ...props, orders };
  const row = `${props.screen.revision} ${orders.chosen} ${orders.target} ${orders.picked.gear}`;
  return (
    <Planning by={orders}>
      <TableLayout
        class="kj-table"
        beside="players-and-hand"
        status={<Track {...props} />}
        board={<Board {...parts} />}
        hand={
          <Tray readout={<Readout {...parts} />} row={row}>
            <Tiles {...parts} />
          </Tray>
        }
        actions={<Actions {...parts} />}
        advice={adviceOf(t, parts) || undefined}
        refusal={orders.refusal}
        more={
          <>
            <Sheets {...parts} />
            <Standing {...parts} />
          </>
        }
      />
    </Planning>
  );
}

function Actions({ orders, act }: Parts) {
  const t = useWords();
  const { picked, attack, way, pose } = orders;
  if (picked.end || attack) {
    return (
      <ConfirmButton
        label={t(picked.end ? "confirm" : picked.target ? "confirm-attack" : "confirm-counter")}
        isReady={orders.isReady}
        subject={picked.target && attack?.choice.action}
        onConfirm={orders.confirm}
      />
    );
  }
  const staying = way?.ready?.[pose];
  return staying ? (
    <button type="button" data-target="stay" data-lit onClick={() => act(staying)}>
      {t("stay-here")}
    </button>
  ) : null;
}
