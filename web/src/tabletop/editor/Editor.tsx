/** The one editor of measured tables. A game gives it a palette, its drawings and its settings. */
import "./editor.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NumberField } from "../../ui/NumberField";
import { Picker } from "../../ui/Picker";
import { NUDGES, pressable } from "../../ui/pressable";
import { useWords } from "../../ui/words";
import { MeasuredTable } from "../MeasuredTable";
import type { Label } from "../scene";
import { BARE, type Layout, type Piece, type Sheet } from "./laying-out";

const TURN_STEP = 15;
/** Places and sizes are typed to a hundredth of the game's unit, or as finely as the table has. */
const finestStep = (unit: number) => Math.max(0.01, 1 / unit);

interface Props<P extends Piece, S extends Sheet<P>> {
  layout: Layout<P, S>;
  /** The name of a kind in the palette, and of a piece on the table. */
  kindName: (kind: string) => string;
  pieceName: (piece: P) => string;
  /** The bare table, and what is written over the pieces. */
  floor: ComponentChildren;
  labels: Label[];
  /** Higher ones are drawn on top. */
  layerOf: (piece: P) => number;
  /** The part of a drawing with the class `mt-outline` lights up when its piece is chosen. */
  draw: (piece: P, index: number) => ComponentChildren;
  /** A piece's own fields, such as its height. */
  fieldsOf: (piece: P) => ComponentChildren;
  /** What stands under the table, such as its faults. */
  verdict?: ComponentChildren;
  /** The settings of the whole table. */
  children: ComponentChildren;
}

export function Editor<P extends Piece, S extends Sheet<P>>(props: Props<P, S>) {
  const { layout, kindName, verdict, children } = props;
  const { sheet, piece } = layout;
  const t = useWords();
  // After a key has added a piece, the arrow keys should move it.
  const [root, isAddedByKey] = [useRef<HTMLDivElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (isAddedByKey.current) root.current?.querySelector<SVGElement>("[data-selected]")?.focus();
    isAddedByKey.current = false;
  });
  const add = (event: MouseEvent) => {
    isAddedByKey.current = event.detail === 0;
    layout.addInTheMiddle?.();
  };
  return (
    <div ref={root} class="mt-workspace" style={{ "--shape": sheet.width / sheet.depth }}>
      <div class="mt-easel">
        <Surface key={`${sheet.width} ${sheet.depth}`} {...props} />
        {verdict}
        <p class="soft">
          {t("how-to-edit")} <span class="for-keys">{t("edit-keys")}</span>
        </p>
      </div>
      <div class="mt-tools">
        <Picker
          legend={t("piece-kind")}
          value={layout.kind}
          options={Object.keys(layout.palette.stock).map((value) => ({
            value,
            label: kindName(value),
          }))}
          onChange={layout.setKind}
        />
        <div class="row">
          <button type="button" disabled={!layout.addInTheMiddle} onClick={add}>
            {t("add-piece")}
          </button>
          <button type="button" disabled={!layout.undo} onClick={layout.undo}>
            {t("undo-edit")}
          </button>
        </div>
        {piece && <Measurements key={layout.selected} piece={piece} {...props} />}
        {children}
      </div>
    </div>
  );
}

function Surface<P extends Piece, S extends Sheet<P>>(props: Props<P, S>) {
  const { layout, pieceName, layerOf, draw } = props;
  const { sheet, selected } = layout;
  const handling = (piece: P, index: number) => ({
    ...pressable(`piece:${index}`, pieceName(piece), true, () => layout.select(index)),
    onFocus: () => layout.select(index),
    onKeyDown: (event: KeyboardEvent) => {
      const [way, step] = [NUDGES[event.key], layout.palette.nudges[event.shiftKey ? 1 : 0]];
      if (event.key === "Delete" || event.key === "Backspace") layout.remove();
      if (!way) return;
      event.preventDefault();
      layout.nudge(index, [piece.at[0] + way[0] * step, piece.at[1] - way[1] * step]);
    },
  });
  const stacked = [...sheet.pieces.entries()].sort(([, a], [, b]) => layerOf(a) - layerOf(b));
  const ground = (
    <>
      <g data-handle={BARE}>{props.floor}</g>
      {stacked.map(([index, piece]) => (
        <g
          key={index}
          data-handle={index}
          data-selected={index === selected || undefined}
          {...handling(piece, index)}
        >
          {draw(piece, index)}
        </g>
      ))}
    </>
  );
  const scene = {
    ...{ width: sheet.width, depth: sheet.depth, turned: false, ground },
    ...{ terrain: [], pieces: [], marks: props.labels, acting: [], focus: layout.piece?.at },
  };
  return <MeasuredTable use="editor" scene={scene} onTap={layout.place} onDrag={layout.drag} />;
}

function Measurements<P extends Piece, S extends Sheet<P>>(props: Props<P, S> & { piece: P }) {
  const { layout, piece, pieceName, fieldsOf } = props;
  const { sheet, change } = layout;
  const { unit, smallest, isMarker } = layout.palette;
  const t = useWords();
  const lengths = (key: "at" | "size", labels: string[], least: number, most: number[]) =>
    piece[key].map((length, axis) => (
      <NumberField
        key={labels[axis]}
        label={t(`piece-${labels[axis]}`)}
        value={length / unit}
        bounds={[least / unit, (most[axis] ?? 0) / unit]}
        step={finestStep(unit)}
        onChange={(value) => change({ [key]: piece[key].with(axis, Math.round(value * unit)) })}
      />
    ));
  const longest = Math.max(sheet.width, sheet.depth);
  return (
    <Numbers legend={pieceName(piece)} data-of="piece">
      {lengths("at", ["x", "y"], 0, [sheet.width, sheet.depth])}
      {!isMarker(piece) && lengths("size", ["width", "depth"], smallest, [longest, longest])}
      {fieldsOf(piece)}
      {!isMarker(piece) && (
        <NumberField
          label={t("piece-turn")}
          value={piece.turn}
          bounds={[-360, 360]}
          step={TURN_STEP}
          onChange={(value) => change({ turn: (value + 360) % 360 })}
        />
      )}
      <button type="button" disabled={!layout.mirror} onClick={layout.mirror}>
        {t("mirror-piece")}
      </button>
      <button type="button" onClick={layout.remove}>
        {t("delete")}
      </button>
    </Numbers>
  );
}

type NumbersProps = { legend: string } & JSX.HTMLAttributes<HTMLFieldSetElement>;

/** A panel of fields, two to a row. */
export function Numbers({ legend, children, ...rest }: NumbersProps) {
  return (
    <fieldset class="panel mt-numbers" {...rest}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}
