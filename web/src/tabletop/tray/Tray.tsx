/** Under a measured table: a readout of the order in hand, and the tiles that orders are made of. */
import "./tray.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { inspectable } from "../../ui/touching";
import { useOverflowMarks } from "./overflow";

interface TrayProps {
  readout: ComponentChildren;
  /** When this changes, the row of tiles is a new one and starts from its beginning. */
  row: string;
  children: ComponentChildren;
}

export function Tray({ readout, row, children }: TrayProps) {
  const tiles = useRef<HTMLDivElement>(null);
  useOverflowMarks(tiles);
  useEffect(() => tiles.current?.scrollTo(0, 0), [row]);
  // A hint or a lesson asks for what it marks to be brought into view.
  useEffect(() => {
    const reveal = ({ target }: Event) =>
      (target as Element).scrollIntoView({ block: "nearest", inline: "nearest" });
    tiles.current?.addEventListener("reveal", reveal);
  }, []);
  return (
    <div class="tray" data-hand>
      <div class="tray-readout">{readout}</div>
      <div class="tray-tiles" ref={tiles}>
        {children}
      </div>
    </div>
  );
}

interface TileProps {
  target: string;
  title: string;
  picture?: ComponentChildren;
  /** A word or a figure, beside the picture. */
  fact?: ComponentChildren;
  /** Its rules, which are left out where there is little room. */
  detail?: string;
  isLit?: boolean;
  isChosen?: boolean;
  press?: () => void;
  show?: () => void;
  hide?: () => void;
}

export function Tile(props: TileProps) {
  const { target, title, picture, fact, detail, isLit, isChosen, press, show, hide } = props;
  return (
    <button
      type="button"
      class="tray-tile"
      style={{ "--title": `${twoLinesOf(title)}em` }}
      data-target={target}
      data-lit={isLit || undefined}
      aria-pressed={isChosen}
      onClick={press}
      onPointerLeave={hide}
      onBlur={hide}
      {...(show && inspectable(show))}
    >
      {picture && <span class="tray-picture">{picture}</span>}
      <b>{title}</b>
      {fact && <span class="tray-fact">{fact}</span>}
      {detail && <span class="tray-detail">{detail}</span>}
    </button>
  );
}

const emsOf = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.64), 0);

/** Roughly the width, in ems, at which a title takes two lines with no word broken. */
function twoLinesOf(title: string) {
  const words = title.match(/[!-\u2e80]+/g) ?? [];
  return Math.max(emsOf(title) / 2 + 0.6, ...words.map((word) => emsOf(word) + 0.5)).toFixed(1);
}
