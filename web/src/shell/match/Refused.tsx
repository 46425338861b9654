import { Notice } from "../../ui/Notice";
import type { Prompt } from "./fittings";

export function Refused({ game, notice }: Pick<Prompt, "notice"> & { game: string }) {
  if (!notice) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="refused" data-gentle={notice.isGentle} tabIndex={0}>
      <Notice refusal={notice.refusal} game={game} />
    </div>
  );
}
