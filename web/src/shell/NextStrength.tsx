import { useCall } from "../ui/api";
import { strengthTold } from "../ui/strength";
import { useWords } from "../ui/words";

interface Props {
  game: string;
  message: "even-on-form" | "even-next" | "even-in-results";
}

/** How strong the CPU will be in this game's next even match. */
export function NextStrength({ game, message }: Props) {
  const t = useWords(game);
  const strength = useCall("even_strength", { game }).result;
  if (strength === undefined) return null;
  return <div class="soft next-strength">{t(message, strengthTold(t, strength))}</div>;
}
