/** Under the desk: the controls for the order being given, and a line about it. */

import { PlanButtons } from "../../../tabletop/Plan";
import { Notice } from "../../../ui/Notice";
import { percent } from "../../../ui/percent";
import { useWords, type Words } from "../../../ui/words";
import type { Offer, Orders, Parts } from "./orders";
import { cm, GAME, POSES } from "./view";

const STANDINGS = ["ask", "fight", "guard", "evade"];
const MOVES = ["walk", "dash", "break"];

export function Controls(props: Parts) {
  const { orders, act } = props;
  const t = useWords();
  const { way, ways, pose } = orders;
  const staying = way?.ready?.[pose];
  return (
    <div class="kj-controls">
      {(way?.verb === "walk" || way?.verb === "dash") && (
        <Toggle
          kind="gait"
          value={way.verb}
          options={ways.map(({ verb, reach = 0 }) => [verb, t(`gait-${verb}`, { cm: cm(reach) })])}
          onChange={(gait) => orders.set({ gait, bends: [] })}
        />
      )}
      {way?.takes_pose && (
        <Toggle
          kind="pose"
          value={pose}
          options={POSES.map((pose) => [pose, t(`name-${pose}`)])}
          onChange={(pose) => orders.set({ pose })}
        />
      )}
      {orders.isPlanned ? (
        <PlanButtons by={orders} />
      ) : (
        <>
          {staying && (
            <button type="button" data-target="stay" data-lit onClick={() => act(staying)}>
              {t("stay-here")}
            </button>
          )}
          {buttonsOf(orders).map((offer) => (
            <OfferButton key={offer.choice.action} offer={offer} {...props} />
          ))}
        </>
      )}
    </div>
  );
}

function buttonsOf({ picked, own, attacksOn }: Orders) {
  if (picked.target) return attacksOn(picked.target);
  if (picked.gear !== undefined) return own.filter(({ gear }) => gear === picked.gear);
  return own.filter(({ choice }) => choice.routes[0]?.[1] === `offer:${choice.action}`);
}

function OfferButton({ offer, orders, act }: Parts & { offer: Offer }) {
  const t = useWords();
  const { action, label } = offer.choice;
  const [odds] = offer.odds ?? [];
  const [point, leave] = [() => orders.pointAt(odds ? [offer] : []), () => orders.pointAt([])];
  return (
    <button
      type="button"
      class={odds || offer.verb === "reload" ? "primary" : undefined}
      data-target={`offer:${action}`}
      data-lit
      onClick={() => act(action)}
      {...{ onPointerEnter: point, onFocus: point, onPointerLeave: leave, onBlur: leave }}
    >
      {t(label.id, label.args)}
      {odds && (
        <small>
          {offer.odds?.map((each) => `${each.on.toUpperCase()} ${percent(each.lands)}`).join(" ")}
        </small>
      )}
    </button>
  );
}

interface ToggleProps<Value> {
  kind: "gait" | "pose";
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

function Toggle<Value extends string>({ kind, value, options, onChange }: ToggleProps<Value>) {
  const t = useWords();
  return (
    <fieldset class="kj-toggle" aria-label={t(kind)}>
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          data-target={`${kind}:${option}`}
          data-lit
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Advice({ orders, screen }: Parts) {
  const t = useWords();
  return (
    <div class="kj-advice">
      {orders.refusal ? (
        <Notice refusal={orders.refusal} game={GAME} />
      ) : (
        advice(t, orders, screen.view.step)
      )}
    </div>
  );
}

function advice(t: Words, { shown, verdict, way, chosen, own, offers }: Orders, step: string) {
  const [offer] = shown ?? [];
  const [odds] = offer?.odds ?? [];
  if (offer && odds) {
    const { modifiers = [], among = 1 } = offer;
    const chances = { need: odds.need, lands: percent(odds.lands), kill: percent(odds.kill) };
    return [
      t("shot-facts", chances),
      modifiers.length && t("shot-modifiers", { modifiers }),
      among > 1 && t("shot-among", { among }),
    ]
      .filter(Boolean)
      .join(" · ");
  }
  if (!chosen || !offers.length) return "";
  const at = chosen.toUpperCase();
  if (verdict?.foes?.length)
    return t("will-melee", { foes: verdict.foes.join(t("list-separator")).toUpperCase() });
  if (way) return t(`how-to-${MOVES.includes(way.verb) ? "place" : way.verb}`, { at });
  if (own.some((each) => each.verb === "resolve")) return t("how-to-resolve");
  if (step !== "aim" && step !== "close") return "";
  return t(own.some((each) => each.odds) ? "how-to-attack" : "no-target", { at });
}

/** Setting it is an action, so it can be changed only when the seat has a decision. */
export function Standing({ screen: { view, viewer }, orders, act }: Parts) {
  const t = useWords();
  const ready = orders.handles.find(({ verb }) => verb === "standing")?.ready;
  if (viewer === null) return null;
  return (
    <label class="kj-standing">
      {t("standing")}
      <select
        value={view.standing[viewer]}
        disabled={!ready}
        onChange={(event) => act(ready?.[event.currentTarget.value] ?? "")}
      >
        {STANDINGS.map((standing) => (
          <option key={standing} value={standing}>
            {t(`standing-${standing}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
