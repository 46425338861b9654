import "./board.css";
import "./table.css";
import { Notice } from "../../../ui/Notice";
import { occupantOf } from "../../../ui/occupant";
import { HasPlan } from "../../../ui/planning";
import { useWords } from "../../../ui/words";
import { Board } from "./Board";
import { Dice, rollsIn } from "./Dice";
import { type Parts, useOrders } from "./orders";
import { Panel } from "./Panel";
import { INCH, inches, type Props } from "./view";

const PHASES = ["charge", "first_cypher", "activate", "second_cypher", "deploy", "gate", "discard"];

export function Table(props: Props) {
  const orders = useOrders(props);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside
    <div class="wn-table" onKeyDown={(event) => event.key === "Escape" && orders.set({})}>
      <Standing {...props} />
      <Board {...props} orders={orders} />
      <div class="wn-bar">
        <HasPlan.Provider value={orders.isPlanned}>{props.prompt}</HasPlan.Provider>
        <Planning {...props} orders={orders} />
      </div>
      <Panel {...props} orders={orders} />
    </div>
  );
}

function Standing({ screen }: Props) {
  const { view, scenery } = screen;
  const t = useWords();
  const each = scenery.turns_in_round;
  const turn = Math.min(view.turn, view.rounds * each - 1);
  const clock = {
    round: Math.floor(turn / each) + 1,
    rounds: view.rounds,
    turn: Math.floor((turn % each) / 2) + 1,
    turns: each / 2,
  };
  return (
    <div class="wn-standing">
      {view.sides.map(({ score, well, secondary }, seat) => (
        <div key={seat} class="wn-side" data-side={seat}>
          <b>
            {t(`seat-${seat}`)} {t("points", { points: score })}
          </b>
          <span
            role="img"
            class="wn-well"
            aria-label={t("well", { arc: well })}
            title={t("well", { arc: well })}
          >
            {"◆".repeat(well).padEnd(7, "◇")}
          </span>
          <small>{occupantOf(t, screen, seat)}</small>
          {secondary !== "none" && <small>{t(`name-${secondary}`)}</small>}
        </div>
      ))}
      <small>{t("round-and-turn", clock)}</small>
      <ol>
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
            {t(`phase-${phase}`)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Planning(props: Parts) {
  const { orders } = props;
  const t = useWords();
  const { plan, verdict, refusal, isReady } = orders;
  const end = plan?.end;
  return (
    <div class="wn-planning">
      {plan && end && (
        <>
          <button
            type="button"
            class="primary"
            data-confirm
            data-target="plan:confirm"
            data-lit={isReady || undefined}
            disabled={!isReady}
            onClick={orders.confirm}
          >
            {t("confirm")}
          </button>
          {orders.otherGates.length > 0 && <small>{t("other-gate")}</small>}
          {plan.verb === "move" && (
            <button
              type="button"
              disabled={!isReady}
              onClick={() =>
                orders.set({ plan: { ...plan, bends: verdict?.path?.slice(1) ?? [] } })
              }
            >
              {t("add-bend")}
            </button>
          )}
          <button type="button" onClick={() => orders.set({})}>
            {t("cancel")}
          </button>
        </>
      )}
      {refusal ? <Notice refusal={refusal} game="warcaster" /> : <Advice {...props} />}
    </div>
  );
}

/** What the order in hand would do; or else the dice just rolled; or else what to touch next. */
function Advice({ screen, orders, fresh }: Parts) {
  const t = useWords();
  const { plan, aim, card, verdict, offers } = orders;
  const rolls = rollsIn(fresh);
  if (plan?.end) {
    const drop = verdict?.drop ?? 0;
    const notes = [
      drop > INCH && t("will-fall", { inches: inches(drop) }),
      verdict?.at_objective && t("at-objective"),
      verdict?.sheltered?.length && t("sheltered"),
      verdict?.prospects?.length && t("prospects", { count: verdict.prospects.length }),
    ].filter(Boolean);
    return <small>{notes.join(t("sentence-separator")) || t("how-to-adjust")}</small>;
  }
  if (aim) return <small>{t("how-to-aim")}</small>;
  if (card)
    return (
      <small>{offers.some((offer) => offer.card === card && offer.unit) && t("how-to-aid")}</small>
    );
  if (rolls.length) return <Dice key={screen.revision} rolls={rolls} />;
  const isActivation = plan?.verb === "move" && !screen.view.pending?.frames.length;
  return <small>{plan && t(isActivation ? "how-to-move" : "how-to-place")}</small>;
}
