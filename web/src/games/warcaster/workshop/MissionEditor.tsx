import "../table/board.css";
import "./missions.css";
import { Editor, Numbers } from "../../../tabletop/editor/Editor";
import { type Layout, useLayout } from "../../../tabletop/editor/laying-out";
import { cornersOf, outline } from "../../../tabletop/shapes";
import { Upright } from "../../../tabletop/Upright";
import { Notice } from "../../../ui/Notice";
import { NumberField } from "../../../ui/NumberField";
import { Picker } from "../../../ui/Picker";
import { Sharing } from "../../../ui/Sharing";
import { useWords } from "../../../ui/words";
import { ask, useAnswer } from "../asking";
import {
  edgeLabels,
  Feature,
  Grid,
  heightLabels,
  ObjectiveMarker,
  RoughPattern,
} from "../table/Terrain";
import { INCH, sortOf } from "../table/view";
import type { Mat, MissionKit, MissionSheet } from "../types";
import { useFindings, Verdict } from "./MissionVerdict";
import {
  type Board,
  boardOf,
  isObjective,
  missionOf,
  onTableOf,
  type Part,
  paletteOf,
  quarterTurned,
} from "./mission-sheet";

const GAME = "warcaster";
const SCORES = ["turn", "round", "far", "kill"] as const;
const TALLEST = 12;
/** How far round a marker it can be picked up, and is ringed when chosen. */
const MARKER_RING = 0.75 * INCH;

export function MissionEditor() {
  const t = useWords();
  const { result: kit, refusal } = useAnswer("mission_kit", {});
  const first = kit?.mats[0]?.examples[0];
  return (
    <main class="page mt-editor wn-missions">
      <h1>{t("page-missions")}</h1>
      {kit && first ? <Workbench kit={kit} first={first.mission} /> : <Notice refusal={refusal} />}
    </main>
  );
}

function Workbench({ kit, first }: { kit: MissionKit; first: MissionSheet }) {
  const t = useWords();
  const widthOf = ({ size }: MissionSheet) =>
    kit.mats.find(({ sizes }) => size && sizes.includes(size))?.width ?? kit.mats[0]?.width ?? 0;
  const toBoard = (mission: MissionSheet) => boardOf(mission, widthOf(mission));
  const empty = { ...first, terrain: [] };
  const layout = useLayout<Part, Board>(`${GAME}.mission`, toBoard(empty), paletteOf(kit));
  const board = layout.sheet;
  const findings = useFindings(board);
  const examples = kit.mats.flatMap(({ width, examples }) =>
    examples.map(({ names, mission }): [string, MissionSheet] => [
      [...names.map((id) => t(`name-${id}`)), `${width / INCH}″`].join(" · "),
      mission,
    ]),
  );
  const stock: [string, MissionSheet][] = [[t("empty-table"), empty], ...examples];
  const kindName = (kind: string) => t(kind === "objective" ? kind : `terrain-${kind}`);
  const pieceName = (part: Part) => kindName(sortOf(part));
  return (
    <>
      <Sharing
        game={GAME}
        kind="mission"
        draft={missionOf(board)}
        stock={stock.map(([label, mission]) => [label, missionOf(toBoard(mission))])}
        isLegal={!findings?.some(({ isFault }) => isFault)}
        read={(data) => ask("import_mission", { data })}
        onName={layout.rename}
        onOpen={(mission) => layout.open(toBoard(mission))}
      />
      <Editor<Part, Board>
        {...{ layout, kindName, pieceName }}
        floor={<Floor {...board} />}
        labels={[
          ...edgeLabels(t, board.width, board.terms.zone * INCH),
          ...heightLabels(board.pieces.map((part) => ({ ...part, corners: cornersOf(part) }))),
        ]}
        layerOf={(part) => (layout.palette.isMarker(part) ? Number.MAX_VALUE : part.height)}
        draw={(part, index) => (
          <Drawing
            part={part}
            radius={kit.objective_radius}
            isFaulty={findings?.some(({ piece, isFault }) => isFault && piece === index)}
          />
        )}
        fieldsOf={(part) => <Height part={part} change={layout.change} />}
        verdict={
          <Verdict
            findings={findings}
            nameOf={(index) => board.pieces[index] && pieceName(board.pieces[index])}
            select={layout.select}
          />
        }
      >
        <Settings layout={layout} kit={kit} />
      </Editor>
    </>
  );
}

function Floor({ width, terms }: Board) {
  const zone = terms.zone * INCH;
  return (
    <>
      <RoughPattern />
      <rect fill="transparent" width={width} height={width} />
      <Grid width={width} />
      {[0, width - zone].map((y) => (
        <rect key={y} class="wn-zone" y={y} width={width} height={zone} />
      ))}
    </>
  );
}

function Drawing({ part, radius, isFaulty }: { part: Part; radius: number; isFaulty?: boolean }) {
  const { kind, at, size, height } = part;
  const corners = cornersOf(part);
  return (
    <g class="wn-piece" data-kind={kind} data-faulty={isFaulty || undefined}>
      {kind === "objective" ? (
        <Upright at={at} class="wn-objective">
          <ObjectiveMarker radius={radius} />
        </Upright>
      ) : (
        <Feature kind={kind} corners={corners} height={height} />
      )}
      <g class="mt-outline">
        {size[0] ? (
          <polygon points={outline(corners)} />
        ) : (
          <circle cx={at[0]} cy={at[1]} r={MARKER_RING} />
        )}
      </g>
    </g>
  );
}

function Height({ part, change }: { part: Part; change: (to: Partial<Part>) => void }) {
  const t = useWords();
  if (part.kind === "rough" || isObjective(part)) return null;
  if (part.kind !== "block") return <p class="soft">{t("ladder-height")}</p>;
  return (
    <NumberField
      label={t("piece-height")}
      value={part.height / INCH}
      bounds={[0.05, TALLEST]}
      step={0.05}
      onChange={(value) => change({ height: Math.round(value * INCH) })}
    />
  );
}

function Settings({ layout, kit }: { layout: Layout<Part, Board>; kit: MissionKit }) {
  const t = useWords();
  const board = layout.sheet;
  const { terms } = board;
  const agree = (changes: Partial<MissionSheet>) =>
    layout.edit({ terms: { ...terms, ...changes } });
  const moveTo = ({ width, sizes }: Mat) =>
    layout.resize({ ...onTableOf(board, width), terms: { ...terms, size: sizes.at(-1) ?? null } });
  return (
    <>
      <Picker
        legend={t("table")}
        value={kit.mats.find(({ width }) => width === board.width)}
        options={kit.mats.map((mat) => ({
          value: mat,
          label: t("table-side", { inches: mat.width / INCH }),
          detail: mat.sizes.map((size) => t(`name-${size}`)).join(t("list-separator")),
        }))}
        onChange={(mat) => mat && moveTo(mat)}
      />
      <Numbers legend={t("deployment")}>
        <NumberField
          label={t("zone-depth")}
          value={terms.zone}
          bounds={kit.zones}
          onChange={(zone) => agree({ zone })}
        />
        <button type="button" onClick={() => layout.edit({ pieces: quarterTurned(board) })}>
          {t("turn-table")}
        </button>
      </Numbers>
      <Numbers legend={t("scoring")}>
        {SCORES.map((score) => (
          <NumberField
            key={score}
            label={t(`points-${score}`)}
            value={terms[score]}
            bounds={[0, 9]}
            onChange={(points) => agree({ [score]: points })}
          />
        ))}
      </Numbers>
    </>
  );
}
