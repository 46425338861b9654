import "./board.css";
import "./table.css";
import { PlanButtons, Planning } from "../../../tabletop/Plan";
import { Notice } from "../../../ui/Notice";
import { occupantOf } from "../../../ui/occupant";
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
    <Planning by={orders} class="wn-table">
      <Standing {...props} />
      <Board {...props} orders={orders} />
      <div class="wn-bar">
        {props.prompt}
        <Controls {...props} orders={orders} />
      </div>
      <Panel {...props} orders={orders} />
    </Planning>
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

function Controls(props: Parts) {
  const t = useWords();
  const { plan, refusal, otherGates } = props.orders;
  return (
    <div class="wn-planning">
      {plan?.end && <PlanButtons by={props.orders} />}
      {otherGates.length > 0 && <small>{t("other-gate")}</small>}
      {refusal ? <Notice refusal={refusal} game="warcaster" /> : <Advice {...props} />}
    </div>
  );
}

/** What the order in hand would do; or else the dice just rolled; or else what to touch next. */
function Advice({ screen, orders, fresh }: Parts) {
  const t = useWords();
  const { plan, aim, card, verdict, offers } = orders;
  const frames = screen.view.pending?.frames ?? [];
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
  if (offers.length && frames.at(-1)?.kind === "attack") return <small>{t("how-to-attack")}</small>;
  const isActivation = plan?.verb === "move" && !frames.length;
  return <small>{plan && t(isActivation ? "how-to-move" : "how-to-place")}</small>;
}
