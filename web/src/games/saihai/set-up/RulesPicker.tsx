import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import type { View } from "../types";

export type Rules = View["rules"];

const RULE_SETS: Rules[] = ["one_hit", "hp"];

interface Props {
  /** Left out where the choice is only of which rules' text to read. */
  legend?: string;
  value: Rules;
  onChange: (rules: Rules) => void;
}

export function RulesPicker({ legend, ...choice }: Props) {
  const t = useWords();
  const options = RULE_SETS.map((value) => ({
    value,
    label: t(`rules-${value}`),
    detail: legend && t(`about-rules-${value}`),
  }));
  return <Picker legend={legend ?? t("show-text-for")} options={options} {...choice} />;
}
