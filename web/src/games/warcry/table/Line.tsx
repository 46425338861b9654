import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Unit } from "../types";
import { Stats } from "./Cards";
import { useFaces, useNames } from "./card-facts";
import { InspectedCard } from "./Inspected";
import { pictureOf, SYMBOLS, symbolOf } from "./symbols";
import type { Props } from "./view";

/** The four lines from the far edge to the near, with the `middle` between the armies. */
export function Lines({ middle, ...props }: Props & { middle?: ComponentChildren }) {
  return (
    <>
      <Line {...props} seat={1 - props.nearest} line="reserve" />
      <Line {...props} seat={1 - props.nearest} line="battle" />
      {middle}
      <Line {...props} seat={props.nearest} line="battle" />
      <Line {...props} seat={props.nearest} line="reserve" />
    </>
  );
}

/** One of a player's two lines. Its label is what is touched to put a unit there. */
function Line(props: Props & { seat: number; line: Unit["line"] }) {
  const t = useWords();
  const { screen, seat, line, touching } = props;
  const units = screen.view.seats[seat]?.units.filter((unit) => unit.line === line) ?? [];
  const label = t(`line-${line}`);
  return (
    <div class="cry-line" data-side={seat} data-line={line}>
      <div
        class="cry-line-label"
        {...(seat === screen.viewer ? touchable(touching, `line:${line}`, label) : {})}
      >
        {t(`line-${line}-short`)}
      </div>
      <div class="cry-units">
        {units.map((unit) => (
          <UnitTile key={`${unit.id} ${unit.card}`} {...props} unit={unit} />
        ))}
      </div>
    </div>
  );
}

const borneBy = ({ attachments, attached = [] }: Unit) => [...attachments, ...attached];

function UnitTile({ screen, touching, inspect, seat, unit }: Props & { seat: number; unit: Unit }) {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  const face = faces[unit.card];
  const standing = screen.scenery.units[unit.id];
  if (!face || !standing) return null;

  const target = `unit:${unit.id}`;
  const { fight } = screen.view;
  const cause = screen.view.underway?.at(-1)?.cause?.unit;
  const lastEvents = screen.log.at(-1)?.events ?? [];
  const odds = (touching.next.get(target) ?? []).filter(({ hints }) => hints.target === unit.id);
  const label = t("unit-label", {
    seat,
    type: standing.type,
    line: unit.line,
    state: unit.committed ? "committed" : "ready",
  });
  const rules = standing.rules.map((rule) => t(`name-rule-${rule}`)).join(t("list-separator"));
  const show = () =>
    inspect(({ view, scenery }) => {
      // Once the unit has left the table, the card is as printed.
      const now = view.seats[seat]?.units.find((it) => it.id === unit.id && it.card === unit.card);
      return (
        <InspectedCard
          faces={{ ...faces, ...scenery.cards }}
          id={unit.card}
          attachments={now && borneBy(now)}
          standing={now && scenery.units[now.id]}
        />
      );
    });
  return (
    <div
      class="cry-unit"
      data-committed={unit.committed}
      data-fighting={[fight?.attacker.unit, fight?.defender.unit].includes(unit.id)}
      data-last={cause ? cause === unit.id : lastEvents.some(({ args }) => args.unit === unit.id)}
      {...touchable(touching, target, label)}
      aria-label={undefined}
      {...inspectable(show)}
    >
      <b class="cry-unit-name">{name(face)}</b>
      <span class="unseen">{label}</span>
      <div class="cry-unit-art">
        <span title={t(`name-${standing.type}`)}>
          <Icon path={symbolOf(standing.type)} />
        </span>
        <Icon {...pictureOf(unit.card, face)} />
        <span>
          {borneBy(unit).map((id, index) => (
            <Icon key={index} {...pictureOf(id, faces[id])} />
          ))}
        </span>
      </div>
      <Stats numbers={{ ...standing, tactics: standing.points }} printed={face} all />
      <span class="cry-badges">
        {!unit.paid && <span>{t("owed", { gold: standing.gold })}</span>}
        {unit.damage > 0 && <span>{t("damage", { damage: unit.damage })}</span>}
        {odds.map(({ action, label, hints }) => (
          <span key={action}>
            <Icon path={hints.ranged ? SYMBOLS.ranged : SYMBOLS.strength} />
            <span class="unseen">{t(label.id, label.args)}</span>
            <span aria-hidden="true">{percent(hints.chance ?? 0)}</span>
          </span>
        ))}
      </span>
      <span class="cry-badges cry-marks">
        {standing.tokens > 0 && (
          <span title={t("tokens", { count: standing.tokens })}>
            <span class="unseen">{t("tokens", { count: standing.tokens })}</span>
            <span aria-hidden="true">●{standing.tokens}</span>
          </span>
        )}
        {rules && (
          <span title={rules}>
            <span class="unseen">{rules}</span>
            <span aria-hidden="true">!</span>
          </span>
        )}
      </span>
    </div>
  );
}
