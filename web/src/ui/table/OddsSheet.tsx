import "./odds.css";
import type { ComponentChildren } from "preact";
import { Notice } from "../Notice";
import { percent } from "../percent";
import type { Refusal } from "../protocol";
import { useWords } from "../words";

const LEAST_SHOWN = 0.0005;
export const share = (chance: number) => percent(chance, 1);

interface Props<Key extends string> {
  /** The headline results. These and the values are named by the messages `odds-KEY`. */
  figures: Record<string, { text?: string; exact?: string }>;
  values: Record<Key, number>;
  bounds: (key: Key) => [number, number];
  onChange: (values: Record<Key, number>) => void;
  /** The chance of each amount of damage. */
  damage?: number[];
  refusal?: Refusal;
  /** Any further controls. */
  children: ComponentChildren;
}

/** The page of an odds calculator, with buttons large enough to use beside a real table. */
export function OddsSheet<Key extends string>(props: Props<Key>) {
  const { figures, values, bounds, onChange, damage, refusal, children } = props;
  const t = useWords();
  return (
    <main class="page odds-sheet">
      <h1>{t("page-odds")}</h1>
      <Notice refusal={refusal} />
      <div class="panel odds-figures" role="status">
        {Object.entries(figures).map(([key, { text, exact }]) => (
          <div key={key} title={exact}>
            {t(`odds-${key}`)}
            <b>{text}</b>
          </div>
        ))}
      </div>
      <div class="odds-steppers">
        {(Object.keys(values) as Key[]).map((key) => {
          const [what, value, [least, most]] = [t(`odds-${key}`), values[key], bounds(key)];
          const step = (by: number) => onChange({ ...values, [key]: value + by });
          return (
            <div key={key} data-stepper={key}>
              <span>{what}</span>
              <button
                type="button"
                aria-label={t("fewer", { what })}
                disabled={value === least}
                onClick={() => step(-1)}
              >
                −
              </button>
              <b>{value}</b>
              <button
                type="button"
                aria-label={t("more", { what })}
                disabled={value === most}
                onClick={() => step(1)}
              >
                +
              </button>
            </div>
          );
        })}
        {children}
      </div>
      <div class="odds-bars">
        {damage?.map(
          (chance, points) =>
            chance >= LEAST_SHOWN && (
              <div key={points}>
                <span>{t("odds-damage", { points })}</span>
                <span>{share(chance)}</span>
                <i style={{ width: `${100 * chance}%` }} />
              </div>
            ),
        )}
      </div>
    </main>
  );
}
