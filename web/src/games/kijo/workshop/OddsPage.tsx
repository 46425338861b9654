import { useState } from "preact/hooks";
import { useCall } from "../../../ui/api";
import { OddsSheet, share } from "../../../ui/table/OddsSheet";
import { useWords } from "../../../ui/words";
import { GAME } from "../table/view";

interface Odds {
  hit: number;
  hit_exact: string;
  lands: number;
  lands_exact: string;
  kill: number;
  mean_damage: number;
  damage: number[];
}

const USUAL = { penalty: 0, reaction_penalty: 0, power: 2, armour: 1, hp: 12 };
const BOUNDS: Record<keyof typeof USUAL, [number, number]> = {
  penalty: [0, 4],
  reaction_penalty: [0, 6],
  power: [-2, 6],
  armour: [0, 6],
  hp: [1, 30],
};

export function OddsPage() {
  const t = useWords();
  const [values, setValues] = useState(USUAL);
  const [evades, setEvades] = useState(true);
  const query = { ...values, evades };
  const { result, refusal } = useCall<Odds>("answer", { game: GAME, question: "odds", query });
  return (
    <OddsSheet
      figures={{
        hit: { text: result && share(result.hit), exact: result?.hit_exact },
        lands: { text: result && share(result.lands), exact: result?.lands_exact },
        kill: { text: result && share(result.kill) },
      }}
      values={values}
      bounds={(key) => BOUNDS[key]}
      onChange={setValues}
      damage={result?.damage}
      refusal={refusal}
    >
      <label class="check">
        <input type="checkbox" checked={evades} onChange={() => setEvades(!evades)} />{" "}
        {t("odds-evades")}
      </label>
      <small class="soft">{t("about-odds")}</small>
    </OddsSheet>
  );
}
