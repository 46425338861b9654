/** An attack in the making. The weapon and the target may be picked in either order. */
import { useVerdicts } from "../../../tabletop/planning";
import { aimOf, isAimedWith, type Offer, type Picked } from "./picking";
import type { Props } from "./view";

/** Whether the seat to act has weapons to hand, in an activation or by a rule. */
export function isArmed({ view, choices }: Props["screen"]) {
  const frame = view.pending?.frames.at(-1);
  return choices.length > 0 && (frame ? frame.kind === "attack" : Boolean(view.pending?.active));
}

export function useAiming(props: Props, offers: Offer[], picked: Picked) {
  const { card, target: touched } = picked;
  const offerOf = (action?: string) => offers.find(({ choice }) => choice.action === action);
  const attacksOn = (model?: string) =>
    offers.filter(
      (it) =>
        model && it.target === model && (picked.aim ? isAimedWith(it, picked.aim) : it.weapon),
    );

  // Every weapon against the enemy that was touched. The engine puts the best first.
  const isCompared = touched && !card && isArmed(props.screen);
  const weapons = useVerdicts(
    props,
    `${touched}`,
    isCompared ? { verb: "attack", target: touched } : undefined,
  );
  const best = offerOf(weapons.verdict?.action);
  const aim = picked.aim ?? (best && aimOf(best));
  // That weapon against every enemy.
  const { verdicts: shots, failure } = useVerdicts(props, `${aim?.subject} ${aim?.tool}`, aim);

  const target = attacksOn(touched).length ? touched : undefined;
  const looked = target ?? picked.pointedAt ?? touched;
  const verdict = picked.aim ? shots.find((it) => it.target === looked) : weapons.verdict;
  return {
    ...{ aim, shots, verdict, target },
    failure: failure ?? weapons.failure,
    /** Only once its odds are in sight. */
    attack: target ? offerOf(verdict?.action) : undefined,
    canAttack: (model: string) => attacksOn(model).length > 0,
    oddsOf: (offer?: Offer) => weapons.verdicts.find((it) => it.action === offer?.choice.action),
  };
}
