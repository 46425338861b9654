import "../table/board.css";
import { Editor, Numbers } from "../../../tabletop/editor/Editor";
import { type Palette, useLayout } from "../../../tabletop/editor/laying-out";
import { NumberField } from "../../../ui/NumberField";
import { Sharing } from "../../../ui/Sharing";
import { useWords } from "../../../ui/words";
import { ask, useCatalogue } from "../asking";
import { figuresOf, Thing, Wood } from "../table/Desk";
import { CM, cm, GAME } from "../table/view";
import type { Desk, Thing as Piece } from "../types";

const EMPTY_DESK: Desk = { version: 1, name: "", width: 1000, depth: 700, pieces: [] };
const STRIP = 10 * CM;
const SIDE_BOUNDS: [number, number] = [60, 240];
const mm = (centimetres: number) => Math.round(centimetres * CM);

const paletteOf = (mostPieces: number): Palette<Piece> => ({
  stock: {
    box: { kind: "box", size: [130, 80], height: 70, cost: 100 },
    book: { kind: "book", size: [180, 130], height: 30, cost: 100 },
    mug: { kind: "mug", size: [85, 85], height: 95, cost: 100 },
    tin: { kind: "tin", size: [65, 65], height: 60, cost: 100 },
    eraser: { kind: "eraser", size: [70, 30], height: 20, cost: 100 },
    cloth: { kind: "cloth", size: [200, 200], height: 0, cost: 200 },
    paper: { kind: "paper", size: [210, 150], height: 0, cost: 150 },
  },
  unit: CM,
  grid: CM / 2,
  smallest: 2 * CM,
  nudges: [CM, 5 * CM],
  isMarker: () => false,
  hasRoom: (pieces) => pieces.length < mostPieces,
});

export function FieldEditor() {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const palette = paletteOf(catalogue?.most.pieces ?? 0);
  const layout = useLayout<Piece, Desk>(`${GAME}.field`, EMPTY_DESK, palette);
  const desk = layout.sheet;
  const stock = Object.entries(catalogue?.fields ?? {}).map(([id, field]): [string, Desk] => [
    t(`name-${id}`),
    field,
  ]);
  return (
    <main class="page mt-editor">
      <h1>{t("page-fields")}</h1>
      <Sharing
        game={GAME}
        kind="field"
        draft={desk}
        stock={[[t("empty-desk"), EMPTY_DESK], ...stock]}
        read={(data) => ask("import_field", { data })}
        onName={layout.rename}
        onOpen={layout.open}
      />
      {catalogue && (
        <Editor<Piece, Desk>
          layout={layout}
          kindName={(kind) => t(`name-${kind}`)}
          pieceName={({ kind }) => t(`name-${kind}`)}
          floor={<Floor {...desk} />}
          labels={figuresOf(desk.pieces)}
          layerOf={({ height }) => height}
          draw={(piece, index) => <Thing piece={piece} index={index} />}
          fieldsOf={(piece) => <HeightOrCost piece={piece} change={layout.change} />}
        >
          <Numbers legend={t("desk-size")} data-of="desk">
            {(["width", "depth"] as const).map((side) => (
              <NumberField
                key={side}
                label={t(`piece-${side}`)}
                value={cm(desk[side])}
                bounds={SIDE_BOUNDS}
                onChange={(length) => layout.resize({ [side]: mm(length) })}
              />
            ))}
          </Numbers>
        </Editor>
      )}
    </main>
  );
}

function Floor({ width, depth }: Desk) {
  return (
    <>
      <Wood width={width} depth={depth} />
      {[0, depth - STRIP].map((y, side) => (
        <rect key={side} class="kj-strip" data-side={side} y={y} width={width} height={STRIP} />
      ))}
    </>
  );
}

function HeightOrCost({ piece, change }: { piece: Piece; change: (to: Partial<Piece>) => void }) {
  const t = useWords();
  return piece.height ? (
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
  );
}
