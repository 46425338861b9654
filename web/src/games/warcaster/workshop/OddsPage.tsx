import { OddsSheet } from "../../../tabletop/OddsSheet";
import { useAnswer } from "../asking";

const POOLS = { attack: 3, attack_power: 1, defence: 3, defence_power: 0 };
const USUAL = { ...POOLS, pow: 4, arm: 3, health: 1 };
const MOST = 20;

function useOdds({ pow, arm, health, ...dice }: typeof USUAL, blast: boolean) {
  const attack = `${dice.attack}+${dice.attack_power}`;
  const defence = `${dice.defence}+${dice.defence_power}`;
  return useAnswer("odds", { attack, defence, pow, arm, health, blast });
}

export const OddsPage = () => (
  <OddsSheet
    figures={["hit", "kill", "mean"]}
    usual={USUAL}
    bounds={(key) => [key === "arm" || key === "health" ? 1 : 0, MOST]}
    flag={["blast", false]}
    useOdds={useOdds}
  />
);
