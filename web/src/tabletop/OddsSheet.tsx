import "./odds.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../ui/Notice";
import { percent } from "../ui/percent";
import type { Refusal } from "../ui/protocol";
import { useWords } from "../ui/words";

const LEAST_SHOWN = 0.0005;
const share = (chance?: number) => (chance === undefined ? undefined : percent(chance, 1));

interface Chances {
  hit: number;
  hit_exact: string;
  lands?: number;
  lands_exact?: string;
  kill?: number;
  mean_damage?: number;
  /** The chance of each amount of damage. */
  damage?: number[];
}

/** The figures, the values and the flag are named by the messages `odds-KEY`. */
interface Props<Key extends string> {
  figures: ("hit" | "lands" | "kill" | "mean")[];
  usual: Record<Key, number>;
  bounds: (key: Key) => [number, number];
  flag: [key: string, isOn: boolean];
  useOdds: (values: Record<Key, number>, isOn: boolean) => { result?: Chances; refusal?: Refusal };
  children?: ComponentChildren;
}

/** The page of an odds calculator, with buttons large enough to use beside a real table. */
export function OddsSheet<Key extends string>(props: Props<Key>) {
  const { figures, usual, bounds, flag, useOdds, children } = props;
  const t = useWords();
  const [values, setValues] = useState(usual);
  const [isOn, setOn] = useState(flag[1]);
  const { result, refusal } = useOdds(values, isOn);
  const shown = {
    hit: [share(result?.hit), result?.hit_exact],
    lands: [share(result?.lands), result?.lands_exact],
    kill: [share(result?.kill)],
    mean: [result?.mean_damage?.toFixed(2)],
  };
  const stepper = (key: Key, by: number, bound: number) => (
    <button
      type="button"
      aria-label={t(by < 0 ? "fewer" : "more", { what: t(`odds-${key}`) })}
      disabled={values[key] === bound}
      onClick={() => setValues({ ...values, [key]: values[key] + by })}
    >
      {by < 0 ? "−" : "+"}
    </button>
  );
  return (
    <main class="page odds-sheet">
      <h1>{t("page-odds")}</h1>
      <Notice refusal={refusal} />
      <div class="panel odds-figures" role="status">
        {figures.map((key) => (
          <div key={key} title={shown[key][1]}>
            {t(`odds-${key}`)}
            <b>{shown[key][0]}</b>
          </div>
        ))}
      </div>
      <div class="odds-steppers">
        {(Object.keys(values) as Key[]).map((key) => (
          <div key={key} data-stepper={key}>
            <span>{t(`odds-${key}`)}</span>
            {stepper(key, -1, bounds(key)[0])}
            <b>{values[key]}</b>
            {stepper(key, 1, bounds(key)[1])}
          </div>
        ))}
        <label class="check">
          <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} />{" "}
          {t(`odds-${flag[0]}`)}
        </label>
        {children}
      </div>
      <div class="odds-bars">
        {result?.damage?.map(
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
