import type { Shapes } from "../types";
import "./board.css";
import "./table.css";
import "./extras.css";
import "./teams.css";
import "./nightfall.css";
import { useDragging } from "../../../ui/dragging";
import type { TableProps } from "../../../ui/game";
import type { LogEntry } from "../../../ui/protocol";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Army } from "./Army";
import { Board } from "./Board";
import { UnitCard } from "./Cards";
import { Coin } from "./Coin";
import { Draft, PickOrder } from "./Draft";
import { Extras } from "./Extras";
import { isDrafting, keyOf, type ShowCard, sideOf } from "./view";

export function Table(props: TableProps<Shapes>) {
  const { screen, nearest, touching, inspect, prompt } = props;
  const { view, scenery, viewer } = screen;
  const showCard: ShowCard = (coin, seat) =>
    inspect((now) => <UnitCard coin={coin} seat={seat} screen={now} />);

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const hex = scenery.hexes.find((other) => kind === "hex" && other.name === name);
    const stack = hex && view.units[keyOf(hex)];
    if (!screen.choices.length || viewer === null) return null;
    if (kind === "coin") return <Coin coin={name} seat={viewer} />;
    // A decree can move a partner's unit, and a Bannerman an enemy's.
    const isPushing = view.pending.at(-1)?.name === "push";
    const canLift = stack && (sideOf(stack.seat) === sideOf(viewer)) !== isPushing;
    return canLift && <Coin coin={stack.unit} seat={stack.seat} />;
  });

  const army = { screen, touching, showCard };
  const seats = view.seats.map((_, nth) => (nearest + nth) % view.seats.length);
  const armies = (place: "near" | "far") => (
    <div class={`wc-side wc-side-${place}`}>
      {seats
        .filter((seat) => (sideOf(seat) === sideOf(nearest)) === (place === "near"))
        .map((seat) => (
          <Army {...army} key={seat} seat={seat} place={place} />
        ))}
    </div>
  );
  return (
    <div
      class="wc-table"
      data-players={seats.length}
      data-drafting={isDrafting(view)}
      {...dragging.handlers}
    >
      <div class="wc-bar">
        <Latest log={screen.log} />
        {isDrafting(view) ? (
          <PickOrder screen={screen} />
        ) : (
          viewer !== null && <Hand {...army} viewer={viewer} />
        )}
        {prompt}
      </div>
      <div class="wc-field">
        <Extras {...props} />
        {isDrafting(view) && <Draft {...props} />}
        <Board {...props} showCard={showCard} />
      </div>
      {armies("near")}
      {armies("far")}
      {dragging.ghost}
    </div>
  );
}

/** The last play in words, for a phone, where the log is off the screen. */
function Latest({ log }: { log: LogEntry[] }) {
  const t = useWords();
  const events = log.findLast((entry) => entry.seat !== null && entry.events.length)?.events ?? [];
  const told = events.filter(({ id }) => !/^event-(play|round|refill|draw|army)/.test(id));
  return (
    <p class="wc-latest">{told.map(({ id, args }) => t(id, args)).join(t("sentence-separator"))}</p>
  );
}

interface HandProps extends Pick<TableProps<Shapes>, "screen" | "touching"> {
  viewer: number;
  showCard: ShowCard;
}

/** The viewer's coins or, while they spy, the coins that they are looking at. */
function Hand({ screen, viewer, touching, showCard }: HandProps) {
  const t = useWords();
  const due = screen.view.pending.at(-1);
  const seat = (due?.seat === viewer ? due.victim : undefined) ?? viewer;
  const { hand = [], drawn = [], spied = [] } = screen.view.seats[seat] ?? {};
  const coins = seat === viewer ? [...drawn, ...hand].filter((coin) => coin !== null) : spied;
  const kind = seat === viewer ? "coin" : "seen";
  return (
    <div class="wc-hand" data-hand>
      {coins.map((coin, index) => {
        const name = t(`name-${coin}`);
        // While a drawn coin must be spent, its twins in the hand are not on offer.
        const isHeldBack = drawn.length > 0 && index > 0;
        return (
          <div
            key={`${screen.view.round} ${seat} ${coin} ${coins.slice(0, index).filter((c) => c === coin).length}`}
            class="wc-held"
            data-twin={coins.indexOf(coin) < index}
            {...(isHeldBack ? {} : touchable(touching, `${kind}:${coin}`, name))}
            {...inspectable(() => showCard(coin, seat))}
          >
            <Coin coin={coin} seat={seat} />
            <span>{name}</span>
          </div>
        );
      })}
    </div>
  );
}
