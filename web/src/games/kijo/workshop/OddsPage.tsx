import { OddsSheet } from "../../../tabletop/OddsSheet";
import { useWords } from "../../../ui/words";
import { useAnswer } from "../asking";

const USUAL = { penalty: 0, reaction_penalty: 0, power: 2, armour: 1, hp: 12 };
const BOUNDS: Record<keyof typeof USUAL, [number, number]> = {
  penalty: [0, 4],
  reaction_penalty: [0, 6],
  power: [-2, 6],
  armour: [0, 6],
  hp: [1, 30],
};

const useOdds = (values: typeof USUAL, evades: boolean) => useAnswer("odds", { ...values, evades });

export function OddsPage() {
  const t = useWords();
  return (
    <OddsSheet
      figures={["hit", "lands", "kill"]}
      usual={USUAL}
      bounds={(key) => BOUNDS[key]}
      flag={["evades", true]}
      useOdds={useOdds}
    >
      <small class="soft">{t("about-odds")}</small>
    </OddsSheet>
  );
}
