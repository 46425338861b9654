/** Each side's initiative tally, and each AT's sheet: its HP, items and ammunition. */
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import type { Gear } from "../types";
import { AtCard, ItemCard } from "./Cards";
import type { Parts } from "./orders";
import { nameOf, type Props, signed } from "./view";

const MARGIN = 4;

export function cardOf({ view, scenery }: Props["screen"], label: string) {
  const sheet = scenery.sheets[label];
  const gear = view.ats[label]?.gear ?? [];
  return (
    sheet && (
      <AtCard
        label={label}
        sheet={sheet}
        carried={gear.map(({ item }) => [item, scenery.items[item]])}
      />
    )
  );
}

export function Sheets(props: Parts) {
  const t = useWords();
  const { view, scenery } = props.screen;
  const { sides } = props.screen;
  /** Where several players share a side, each AT's sheet names its own. */
  const loneOccupant = (side: number) =>
    sides.indexOf(side) === sides.lastIndexOf(side) &&
    occupantOf(t, props.screen, sides.indexOf(side));
  const column = useRef<HTMLElement>(null);
  // Only the column scrolls: on a phone, where it does not, the desk must stay in view.
  useEffect(() => {
    const box = column.current;
    const sheet = box?.querySelector<HTMLElement>("[data-chosen]");
    if (!box || !sheet) return;
    const least = sheet.offsetTop + sheet.offsetHeight + MARGIN - box.clientHeight;
    box.scrollTop = Math.min(sheet.offsetTop - MARGIN, Math.max(least, box.scrollTop));
  }, [props.orders.chosen]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="kj-sheets" ref={column} tabIndex={0} aria-label={t("sheets")}>
      {view.modifiers.map((modifier, side) => (
        <div key={side} data-side={side}>
          <h2>
            {t(`name-side_${side}`)}{" "}
            {loneOccupant(side) && <span class="tag">{loneOccupant(side)}</span>}
            {side === view.defender && <span class="tag">{t("defender")}</span>}
            <small>
              {t("initiative-tally", {
                modifier: signed(modifier),
                tally: signed(scenery.next_modifiers[side] ?? 0),
              })}
            </small>
          </h2>
          {Object.entries(scenery.sheets).map(
            ([label, sheet]) =>
              sheet.side === side && <AtSheet key={label} label={label} {...props} />,
          )}
        </div>
      ))}
    </section>
  );
}

function AtSheet(props: Parts & { label: string }) {
  const { label, screen, orders, inspect } = props;
  const t = useWords();
  const { view, scenery } = screen;
  const [state, sheet] = [view.ats[label], scenery.sheets[label]];
  if (!state || !sheet) return null;
  const hasPartners = screen.sides.filter((side) => side === sheet.side).length > 1;
  const tags = [
    hasPartners && t(`seat-${sheet.seat}`),
    hasPartners && occupantOf(t, screen, sheet.seat),
    hasPartners && view.players[sheet.seat]?.leader && t("leader"),
    state.foes.length && t("state-melee"),
    state.dashed && t("state-dashed"),
    state.pose !== "stand" && t(`name-${state.pose}`),
    state.readying && t("state-readying"),
  ];
  return (
    <div
      class="kj-sheet"
      data-sheet={label}
      data-out={!state.hp || undefined}
      data-chosen={label === orders.chosen || undefined}
    >
      <button
        type="button"
        class="kj-sheet-head"
        tabIndex={orders.actors.includes(label) && !state.at ? 0 : -1}
        onClick={() => (orders.actors.includes(label) ? orders.choose(label) : orders.touch(label))}
        {...inspectable(() => inspect((now) => cardOf(now, label)))}
      >
        <b>{label.toUpperCase()}</b>
        <span>{nameOf(t, sheet.design)}</span>
        <i style={{ "--left": `${(state.hp / sheet.hp) * 100}%` }} />
        <span>{state.hp ? `${state.hp}/${sheet.hp}` : t("state-destroyed")}</span>
      </button>
      {state.hp > 0 && (
        <div class="kj-chips">
          {state.gear.map((gear, index) => (
            <Chip key={index} gear={gear} index={index} isHeld={index === state.held} {...props} />
          ))}
          {tags.filter(Boolean).map((tag) => (
            <small key={tag}>{tag}</small>
          ))}
        </div>
      )}
    </div>
  );
}

type ChipProps = Parts & { label: string; gear: Gear; index: number; isHeld: boolean };

function Chip({ label, gear, index, isHeld, screen, orders, inspect }: ChipProps) {
  const t = useWords();
  const item = screen.scenery.items[gear.item];
  if (!item) return null;
  const hasUses = orders.offers.some((offer) => offer.by === label && offer.gear === index);
  const facts = [
    t(`name-${gear.item}`),
    isHeld && t("in-hand"),
    item.rounds && t("ammunition", { ...gear }),
    item.hp && t("item-hp", { ...gear }),
  ];
  const title = facts.filter(Boolean).join(t("list-separator"));
  return (
    <button
      type="button"
      class="kj-chip"
      title={title}
      tabIndex={hasUses && label === orders.chosen ? 0 : -1}
      data-target={`gear:${label}.${index}`}
      data-held={isHeld || undefined}
      data-lit={hasUses || undefined}
      data-spent={(item.rounds && !gear.rounds) || (item.hp && !gear.hp) || undefined}
      onClick={() =>
        hasUses
          ? orders.set({
              chosen: label,
              gear: index,
              end: undefined,
              bends: [],
              target: undefined,
            })
          : orders.miss(`gear:${label}.${index}`)
      }
      {...inspectable(() => inspect(() => <ItemCard id={gear.item} item={item} />))}
    >
      <Icon {...picture(gear.item)} />
      <span class="unseen">{title}</span>
      <span aria-hidden="true">
        {isHeld && `${t(`name-${gear.item}`)} `}
        <span class="kj-rounds">{"▮".repeat(gear.rounds).padEnd(item.rounds, "▯")}</span>
        {gear.magazines > 0 && `+${gear.magazines}`}
        {item.hp > 0 && gear.hp}
      </span>
    </button>
  );
}
