import { useState } from "preact/hooks";
import { useCall } from "../../../ui/api";
import { OddsSheet, share } from "../../../ui/table/OddsSheet";
import { useWords } from "../../../ui/words";

interface Odds {
  hit: number;
  hit_exact: string;
  kill: number;
  mean_damage: number;
  damage: number[];
}

const USUAL = {
  attack: 3,
  attack_power: 1,
  defence: 3,
  defence_power: 0,
  pow: 4,
  arm: 3,
  health: 1,
};
const MOST = 20;

export function OddsPage() {
  const t = useWords();
  const [values, setValues] = useState(USUAL);
  const [blast, setBlast] = useState(false);
  const { pow, arm, health } = values;
  const attack = `${values.attack}+${values.attack_power}`;
  const defence = `${values.defence}+${values.defence_power}`;
  const query = { attack, defence, pow, arm, health, blast };
  const { result, refusal } = useCall<Odds>("answer", {
    game: "warcaster",
    question: "odds",
    query,
  });
  return (
    <OddsSheet
      figures={{
        hit: { text: result && share(result.hit), exact: result?.hit_exact },
        kill: { text: result && share(result.kill) },
        mean: { text: result?.mean_damage.toFixed(2) },
      }}
      values={values}
      bounds={(key) => [key === "arm" || key === "health" ? 1 : 0, MOST]}
      onChange={setValues}
      damage={result?.damage}
      refusal={refusal}
    >
      <label class="check">
        <input type="checkbox" checked={blast} onChange={() => setBlast(!blast)} />{" "}
        {t("odds-blast")}
      </label>
    </OddsSheet>
  );
}
