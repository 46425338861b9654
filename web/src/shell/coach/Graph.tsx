import { percent } from "../../ui/percent";
import type { Finding } from "../../ui/types";
import { useWords } from "../../ui/words";

const [WIDTH, HEIGHT, LUCK_HEIGHT] = [300, 96, 34];
/** The swing of luck that fills its strip. */
const GREAT_LUCK = 0.15;

interface Props {
  findings: Finding[];
  mistakes: Finding[];
  steps: number;
  /** The seat's score, if the game is over. */
  result?: number;
  at: number;
  onStep: (step: number) => void;
}

/** The chance of winning at each decision, with luck in a strip of its own below. */
export function Graph({ findings, mistakes, steps, result, at, onStep }: Props) {
  const t = useWords();
  const x = (step: number) => (WIDTH * step) / Math.max(1, steps);
  const y = (chance: number) => HEIGHT * (1 - chance);
  const points = findings.flatMap(({ step, chance }) =>
    chance === undefined ? [] : { step, chance },
  );
  if (result !== undefined) points.push({ step: steps, chance: result });
  const line = points.map(({ step, chance }) => `${x(step)},${y(chance)}`).join(" ");
  const now = points.findLast(({ step }) => step <= at);
  const middle = HEIGHT + 4 + LUCK_HEIGHT / 2;

  const pick = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientX - left) / width));
    if (event.buttons) onStep(Math.round(share * steps));
  };
  return (
    <figure class="graph">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT + 4 + LUCK_HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("chances-graph")}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        <rect width={WIDTH} height={HEIGHT} />
        <rect y={HEIGHT + 4} width={WIDTH} height={LUCK_HEIGHT} />
        <polygon
          points={`${x(points[0]?.step ?? 0)},${HEIGHT} ${line} ${x(points.at(-1)?.step ?? 0)},${HEIGHT}`}
        />
        <path class="even" d={`M0 ${y(0.5)}H${WIDTH}M0 ${middle}H${WIDTH}`} />
        <polyline points={line} />
        {findings.map(({ step, luck = 0 }) => {
          const height = (-Math.max(-1, Math.min(1, luck / GREAT_LUCK)) * LUCK_HEIGHT) / 2;
          return (
            <path
              key={step}
              class="luck"
              data-good={luck > 0}
              d={`M${x(step + 0.5)} ${middle}v${height}`}
            />
          );
        })}
        <path class="cursor" d={`M${x(at)} 0V${HEIGHT + 4 + LUCK_HEIGHT}`} />
        {mistakes.map(({ step, chance = 0 }) => (
          <path key={step} class="mistake" d={`M${x(step)} ${y(chance)}h0.01`} />
        ))}
      </svg>
      {/* The drawing is stretched to its box, which would deform any words inside it. */}
      <div class="graph-labels" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>{t("luck")}</span>
      </div>
      <figcaption>{now && t("chance-at", { step: at, chance: percent(now.chance) })}</figcaption>
    </figure>
  );
}
