import "./unit.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import { inspectable, readable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Standing, Unit } from "../types";
import { CardText, Stats } from "./Cards";
import { useFaces, useNames } from "./card-facts";
import { InspectedCard } from "./Inspected";
import { pictureOf, SYMBOLS, symbolOf } from "./symbols";
import type { Props } from "./view";

const borneBy = ({ attachments, attached = [] }: Unit) => [...attachments, ...attached];

/** A unit in play. The more room it has, the more of its card it shows. */
export function UnitTile({
  screen,
  touching,
  inspect,
  seat,
  unit,
}: Props & { seat: number; unit: Unit }) {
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
  const odds = (touching.next.get(target) ?? [])
    .filter(({ hints }) => hints.target === unit.id)
    .toSorted((one, other) => (other.hints.chance ?? 0) - (one.hints.chance ?? 0));
  const label = t("unit-label", {
    seat,
    type: standing.type,
    line: unit.line,
    state: unit.committed ? "committed" : "ready",
  });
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
      {...(seat === screen.viewer ? touchable : readable)(touching, target)}
      {...inspectable(show)}
    >
      <div class="cry-unit-face">
        <b class="cry-unit-name">{name(face)}</b>
        <span class="unseen">{label}</span>
        <div class="cry-unit-art">
          <Icon {...pictureOf(unit.card, face)} />
          <span class="cry-speed" title={t(`name-${standing.type}`)}>
            <Icon path={symbolOf(standing.type)} />
          </span>
          <span class="cry-borne">
            {borneBy(unit).map((id, index) => (
              <Icon key={index} {...pictureOf(id, faces[id])} />
            ))}
          </span>
          <Burdens unit={unit} standing={standing} />
          <span class="cry-badges cry-chances">
            {odds.map(({ action, label, hints }) => (
              <Badge key={action} told={t(label.id, label.args)}>
                <Icon path={hints.ranged ? SYMBOLS.ranged : SYMBOLS.strength} />
                {percent(hints.chance ?? 0)}
              </Badge>
            ))}
          </span>
        </div>
        <Stats numbers={{ ...standing, tactics: standing.points }} printed={face} all />
        <CardText face={face} />
      </div>
    </div>
  );
}

/** What it owes, its damage, its tokens, and whether a rule holds of it. */
function Burdens({ unit, standing }: { unit: Unit; standing: Standing }) {
  const t = useWords();
  const { gold, tokens, rules } = standing;
  return (
    <span class="cry-badges">
      {!unit.paid && (
        <Badge told={t("owed", { gold })}>
          <Icon path={SYMBOLS.gold} />
          {gold}
        </Badge>
      )}
      {unit.damage > 0 && (
        <Badge told={t("damage", { damage: unit.damage })}>
          <Icon path={SYMBOLS.damage} />
          {unit.damage}
        </Badge>
      )}
      {tokens > 0 && <Badge told={t("tokens", { count: tokens })}>●{tokens}</Badge>}
      {rules.length > 0 && (
        <Badge told={rules.map((rule) => t(`name-rule-${rule}`)).join(t("list-separator"))}>
          !
        </Badge>
      )}
    </span>
  );
}

function Badge({ told, children }: { told: string; children: ComponentChildren }) {
  return (
    <span role="img" aria-label={told} title={told}>
      {children}
    </span>
  );
}
