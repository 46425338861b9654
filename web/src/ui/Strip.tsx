/** The parts of a player's strip, the `.strip` of paper at their edge of the table. */
import "./strip.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import { occupantOf } from "./occupant";
import type { Screen } from "./protocol";
import { inspectable } from "./touching";
import { useWords } from "./words";

/** The seat's name, marked while it is to act, and who plays it. */
export function Nameplate({ screen, seat }: { screen: Screen; seat: number }) {
  const t = useWords();
  return (
    <>
      <h2 class="nameplate" data-acting={screen.to_act === seat}>
        {t(`seat-${seat}`)}
      </h2>
      <span class="occupant">{occupantOf(t, screen, seat)}</span>
    </>
  );
}

interface TallyProps {
  picture: string;
  name: string;
  /** Whether there is room to write the name beside the picture. */
  isNamed?: boolean;
  children: ComponentChildren;
}

/** How many there are of something. */
export function Tally({ picture, name, isNamed, children }: TallyProps) {
  return (
    <span class="tally" title={name}>
      <Icon path={picture} />
      <span class={isNamed ? undefined : "unseen"}>{name}</span> <b>{children}</b>
    </span>
  );
}

/** As `inspectable`, for what is never chosen, so that the keyboard can read it all the same. */
export const consultable = (show: () => void) => ({ ...inspectable(show), tabIndex: 0 });
