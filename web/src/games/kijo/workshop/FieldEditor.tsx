import "../table/board.css";
import "./workshop.css";
import { MeasuredTable } from "../../../tabletop/MeasuredTable";
import { Picker } from "../../../ui/Picker";
import { NUDGES, pressable } from "../../../ui/pressable";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { Figures, stacked, Thing, Wood } from "../table/Desk";
import { CM, cm, type Kind } from "../table/view";
import type { Desk, Thing as Piece } from "../types";
import { BARE, EMPTY_DESK, type Layout, SMALLEST_PIECE, USUAL, useLayout } from "./laying-out";
import { NumberField } from "./NumberField";
import { Sharing } from "./Sharing";

const STRIP = 10 * CM;
const SIDE_BOUNDS: [number, number] = [60, 240];
const mm = (centimetres: number) => Math.round(centimetres * CM);

export function FieldEditor() {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const layout = useLayout(catalogue?.most.pieces ?? 0);
  const { desk } = layout;
  const stock = Object.entries(catalogue?.fields ?? {}).map(([id, field]): [string, Desk] => [
    t(`name-${id}`),
    field,
  ]);
  return (
    <main class="page kj-editor">
      <h1>{t("page-fields")}</h1>
      <Sharing
        kind="field"
        document={desk}
        stock={[[t("empty-desk"), EMPTY_DESK], ...stock]}
        onChange={layout.edit}
        onOpen={layout.open}
      />
      <div class="kj-workspace" style={{ "--shape": desk.width / desk.depth }}>
        {catalogue && <Surface key={`${desk.width} ${desk.depth}`} layout={layout} />}
        <Tools layout={layout} />
      </div>
      <p class="soft">{t("how-to-edit")}</p>
    </main>
  );
}

function Surface({ layout }: { layout: Layout }) {
  const t = useWords();
  const { desk, selected } = layout;
  const handling = (piece: Piece, index: number) => ({
    ...pressable(`piece:${index}`, t(`name-${piece.kind}`), true, () => layout.select(index)),
    onFocus: () => layout.select(index),
    onKeyDown: (event: KeyboardEvent) => {
      const [nudge, step] = [NUDGES[event.key], event.shiftKey ? 5 * CM : CM];
      if (event.key === "Delete" || event.key === "Backspace") layout.remove();
      if (!nudge) return;
      event.preventDefault();
      layout.nudge(index, [piece.at[0] + nudge[0] * step, piece.at[1] - nudge[1] * step]);
    },
  });
  return (
    <MeasuredTable
      width={desk.width}
      depth={desk.depth}
      turned={false}
      focus={layout.piece?.at}
      onTap={layout.place}
      onDrag={layout.drag}
    >
      <g data-handle={BARE}>
        <Wood {...desk} />
        {[0, desk.depth - STRIP].map((y, side) => (
          <rect
            key={side}
            class="kj-strip"
            data-side={side}
            y={y}
            width={desk.width}
            height={STRIP}
          />
        ))}
      </g>
      {stacked(desk.pieces).map(([index, piece]) => (
        <Thing
          key={index}
          {...{ piece, index }}
          data-handle={index}
          data-selected={index === selected || undefined}
          {...handling(piece, index)}
        />
      ))}
      <Figures pieces={desk.pieces} />
    </MeasuredTable>
  );
}

function Tools({ layout }: { layout: Layout }) {
  const t = useWords();
  const { desk, piece, isFull } = layout;
  return (
    <div class="kj-tools">
      <Picker<Kind>
        legend={t("piece-kind")}
        value={layout.kind}
        options={(Object.keys(USUAL) as Kind[]).map((kind) => ({
          value: kind,
          label: t(`name-${kind}`),
        }))}
        onChange={layout.setKind}
      />
      <div class="row">
        <button
          type="button"
          disabled={isFull}
          onClick={() => layout.place([desk.width / 2, desk.depth / 2])}
        >
          {t("add-piece")}
        </button>
        <button type="button" disabled={!layout.undo} onClick={layout.undo || undefined}>
          {t("undo-edit")}
        </button>
      </div>
      {piece && <Measurements key={layout.selected} piece={piece} layout={layout} />}
      <fieldset class="panel kj-numbers" data-of="desk">
        <legend>{t("desk-size")}</legend>
        {(["width", "depth"] as const).map((side) => (
          <NumberField
            key={side}
            label={t(`piece-${side}`)}
            value={cm(desk[side])}
            bounds={SIDE_BOUNDS}
            onChange={(length) => layout.resize({ [side]: mm(length) })}
          />
        ))}
      </fieldset>
    </div>
  );
}

function Measurements({ piece, layout }: { piece: Piece; layout: Layout }) {
  const t = useWords();
  const { change } = layout;
  const [width, depth] = piece.size;
  return (
    <fieldset class="panel kj-numbers" data-of="piece">
      <legend>{t(`name-${piece.kind}`)}</legend>
      {(["width", "depth"] as const).map((side, axis) => (
        <NumberField
          key={side}
          label={t(`piece-${side}`)}
          value={cm(axis ? depth : width)}
          bounds={[cm(SMALLEST_PIECE), SIDE_BOUNDS[1]]}
          step={0.1}
          onChange={(value) => change({ size: axis ? [width, mm(value)] : [mm(value), depth] })}
        />
      ))}
      {piece.height ? (
        <NumberField
          label={t("piece-height")}
          value={cm(piece.height)}
          bounds={[0.5, 50]}
          step={0.5}
          onChange={(value) => change({ height: mm(value) })}
        />
      ) : (
        <NumberField
          label={t("piece-cost")}
          value={piece.cost / 100}
          bounds={[1, 5]}
          step={0.25}
          onChange={(value) => change({ cost: value * 100 })}
        />
      )}
      <NumberField
        label={t("piece-turn")}
        value={piece.turn}
        bounds={[-360, 360]}
        step={15}
        onChange={(value) => change({ turn: (value + 360) % 360 })}
      />
      <button type="button" disabled={layout.isFull} onClick={layout.mirror}>
        {t("mirror-piece")}
      </button>
      <button type="button" onClick={layout.remove}>
        {t("delete")}
      </button>
    </fieldset>
  );
}
