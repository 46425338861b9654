/** The middle of the table: the fight in progress, or else how the last one ended. */
import "./fight.css";
import { Icon } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import type { Message } from "../../../ui/protocol";
import { Tally } from "../../../ui/Strip";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Facts } from "../types";
import { Die } from "./Cards";
import { useFaces, useNames } from "./card-facts";
import { Chip, InspectedCard } from "./Inspected";
import { pictureOf, SYMBOLS } from "./symbols";
import { type Props, seatOf } from "./view";

interface Fighter {
  seat: number;
  name: string;
  total: number | null;
  die: number | null;
  played: string[];
  card?: string;
  note?: string;
  /** The tactic points that it has left, while it fights. */
  points?: number;
}

export function Fight(props: Props) {
  const t = useWords();
  const { screen, nearest } = props;
  const { view, scenery } = screen;
  const current = useFighters(props);
  const events = screen.log.flatMap((entry) => entry.events);
  const past = useLastFight(events);
  const fighters = current ?? past;
  const [near, far] = [nearest, 1 - nearest].map((seat) => fighters?.find((f) => f.seat === seat));
  const [ours = 0, theirs = 0] = [nearest, 1 - nearest].map((seat) => scenery.fight?.chances[seat]);
  const played = view.seats.flatMap((seat) => seat.played);
  const tie = scenery.fight?.tie ?? 0;
  // The last battle's result stands until the next one is joined.
  const won = latest(events, "battle-won", "commands-first");
  const count = latest(events, "count")?.args;
  const [low, high] = [count?.first ?? 0, count?.second ?? 0].sort((a, b) => a - b);

  return (
    <div class="cry-field" data-live={current !== null} data-empty={!fighters}>
      {near && <Corner {...props} fighter={near} />}
      <div class="cry-verdict">
        {won && <strong>{t("battle-result", { ...won.args, high, low })}</strong>}
        <b hidden={Boolean(won && screen.outcome)}>
          {view.fight
            ? t(`fight-${view.fight.kind}`)
            : t("stage", { battle: scenery.battle, phase: view.phase })}
        </b>
        {current ? (
          <>
            <span class="cry-odds" aria-hidden="true">
              <i data-side={nearest} style={{ width: `${100 * ours}%` }} />
              <i data-side={1 - nearest} style={{ width: `${100 * theirs}%` }} />
            </span>
            <span class="cry-chance">
              {t("chances", { seat: nearest, win: percent(ours), tie: tie && percent(tie) })}
            </span>
            <small class="for-keys">{t("pass-keys")}</small>
          </>
        ) : (
          !screen.outcome && (
            <span class="cry-aside">
              {played.map((id, index) => (
                <Chip key={index} id={id} inspect={props.inspect} />
              ))}
              {!played.length && t(past ? "last-fight" : `about-${view.phase}`)}
            </span>
          )
        )}
      </div>
      {far && <Corner {...props} fighter={far} />}
    </div>
  );
}

function Corner({ fighter, inspect }: Props & { fighter: Fighter }) {
  const t = useWords();
  const faces = useFaces();
  const { seat, name, card, total, die, played, note, points } = fighter;
  const show = () => card && inspect(() => <InspectedCard faces={faces} id={card} />);
  return (
    <div class="cry-corner" data-side={seat}>
      {card && <Icon {...pictureOf(card, faces[card])} />}
      <b class="cry-fighter" {...inspectable(show)}>
        {name}
      </b>
      <span class="cry-note">
        {note}
        {points !== undefined && (
          <Tally picture={SYMBOLS.tactics} name={t("points-left")}>
            {points}
          </Tally>
        )}
      </span>
      <span class="cry-played">
        {played.map((id, index) => (
          <Chip key={index} id={id} inspect={inspect} />
        ))}
      </span>
      {die !== null && <Die key={die} value={die} />}
      <span key={total} class="cry-total">
        {total}
      </span>
    </div>
  );
}

function useFighters({ screen: { view, scenery } }: Props): Fighter[] | null {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  if (!view.fight) return null;
  return [view.fight.attacker, view.fight.defender].map(({ unit, standing, gone }, index) => {
    const seat = seatOf(unit);
    const card = view.seats[seat]?.units.find(({ id }) => id === unit)?.card ?? "";
    return {
      seat,
      card,
      die: gone ? null : (scenery.fight?.dice[seat] ?? null),
      name: gone ? t("fighter-gone") : name(faces[card]),
      total: gone ? null : (scenery.fight?.totals[seat] ?? 0),
      played: view.seats[seat]?.played ?? [],
      note: t(standing ? "standing-note" : index ? "defender-note" : "attacker-note"),
      points: gone ? undefined : scenery.units[unit]?.points,
    };
  });
}

/** The latest event of a kind, unless one of the `superseding` kinds has followed it. */
function latest(events: Message<Facts>[], kind: string, ...superseding: string[]) {
  const ids = [kind, ...superseding].map((one) => `event-${one}`);
  const last = [...events].reverse().find(({ id }) => ids.includes(id));
  return last?.id === ids[0] ? last : undefined;
}

/** The result of the latest combat, unless it was broken off or its battle is over. */
function useLastFight(events: Message<Facts>[]): Fighter[] | null {
  const t = useWords();
  const last = latest(events, "totals", "break-off", "battle-won");
  if (!last) return null;
  const { args } = last;
  const side = (role: "unit" | "target", winning: string, total = 0): Fighter => ({
    seat: seatOf(args[role] ?? ""),
    name: t(`the-${role}`, args),
    card: args[`${role}_card`],
    total,
    die: args[`${role}_die`] ?? null,
    played: [],
    note: t(args.result === "tie" ? "tied" : args.result === winning ? "won" : "lost"),
  });
  return [side("unit", "won", args.attack), side("target", "lost", args.defence)];
}
