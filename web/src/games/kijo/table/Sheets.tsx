/** Each side's initiative tally, each AT's sheet, and the player's standing reaction. */
import { Shelf } from "../../../tabletop/tray/Shelf";
import { signed } from "../../../tabletop/tray/Stats";
import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { ammunitionOf, cardOf } from "./Cards";
import type { Parts } from "./orders";
import { Portrait } from "./Token";
import { shortName } from "./view";

const STANDINGS = ["ask", "fight", "guard", "evade"];

export function Sheets(props: Parts) {
  const t = useWords();
  const { view, scenery, sides } = props.screen;
  /** Where several players share a side, each AT's sheet names its own. */
  const loneOccupant = (side: number) =>
    sides.indexOf(side) === sides.lastIndexOf(side) &&
    occupantOf(t, props.screen, sides.indexOf(side));
  return view.modifiers.map((modifier, side) => (
    <div key={side} class="kj-side" data-side={side}>
      <Shelf
        title={
          <>
            {t(`name-side_${side}`)}{" "}
            {loneOccupant(side) && <span class="tag">{loneOccupant(side)}</span>}{" "}
            {side === view.defender && <span class="tag">{t("defender")}</span>}
          </>
        }
      >
        <p>
          {t("initiative-tally", {
            modifier: signed(modifier),
            tally: signed(scenery.next_modifiers[side] ?? 0),
          })}
        </p>
        {Object.entries(scenery.sheets).map(
          ([label, sheet]) =>
            sheet.side === side && <AtSheet key={label} label={label} {...props} />,
        )}
      </Shelf>
    </div>
  ));
}

function AtSheet({ label, screen, orders, inspect }: Parts & { label: string }) {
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
    <button
      type="button"
      class="kj-sheet"
      data-sheet={label}
      data-out={!state.hp || undefined}
      aria-pressed={label === orders.chosen}
      onClick={() => orders.actors.includes(label) && orders.choose(label)}
      {...inspectable(() => inspect((now) => cardOf(now, label)))}
    >
      <span class="kj-sheet-head">
        <Portrait profile={sheet.design.profile} side={sheet.side} />
        <b>{shortName(t, scenery, label)}</b>
        <i style={{ "--left": `${(state.hp / sheet.hp) * 100}%` }} />
        {state.hp ? `${state.hp}/${sheet.hp}` : t("state-destroyed")}
      </span>
      {state.hp > 0 && (
        <span class="kj-chips">
          {state.gear.map((gear, index) => {
            const item = scenery.items[gear.item];
            return (
              <span key={index} data-held={index === state.held || undefined}>
                <Icon {...picture(gear.item)} />
                <span class={index === state.held ? undefined : "unseen"}>
                  {t(`name-${gear.item}`)}
                </span>
                {item && ammunitionOf(gear, item)}
              </span>
            );
          })}
          <em>{tags.filter(Boolean).join(" · ")}</em>
        </span>
      )}
    </button>
  );
}

/** Setting it is an action, so it can be changed only when the seat has a decision. */
export function Standing({ screen: { view, viewer }, orders, act }: Parts) {
  const t = useWords();
  const ready = orders.handles.find(({ verb }) => verb === "standing")?.ready;
  if (viewer === null) return null;
  return (
    <label class="tray-shelf kj-standing">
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
