import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { hasNoSecrets } from "../standing";
import type { Match } from "./usePlayback";

interface Props {
  screen: Screen;
  match: Match;
  onPlayOn?: (step: number) => void;
}

/** Steps, scrubs and plays through the game so far. */
export function Stepper({ screen, match, onPlayOn }: Props) {
  const t = useWords();
  const { past, steps, lookBack, isPlaying } = match;
  const at = past ?? steps;
  const button = (label: string, sign: string, onClick: () => void, isOff: boolean) => (
    <button type="button" aria-label={t(label)} title={t(label)} disabled={isOff} onClick={onClick}>
      {sign}
    </button>
  );
  const jump = (label: string, sign: string, to: number) =>
    button(label, sign, () => lookBack(to), to === at || to < 0 || to > steps);
  const isOpen = hasNoSecrets(screen);
  return (
    <div class="stepper">
      <div class="scrubber">
        <input
          type="range"
          min={0}
          max={steps}
          value={at}
          disabled={!steps}
          aria-label={t("replay-position")}
          onInput={({ currentTarget }) => lookBack(currentTarget.valueAsNumber)}
        />
        <span class="soft">
          {at} / {steps}
        </span>
      </div>
      {jump("to-start", "«", 0)}
      {jump("step-back", "‹", at - 1)}
      {button(
        isPlaying ? "pause" : "autoplay",
        isPlaying ? "❙❙" : "▸",
        match.togglePlaying,
        !steps,
      )}
      {jump("step-on", "›", at + 1)}
      {button("to-present", "»", () => match.lookAs(undefined, steps), past === null)}
      {(past !== null || screen.outcome) && (
        <div class="viewpoint">
          {isOpen && <Viewpoint screen={screen} match={match} />}
          {onPlayOn && at < steps && (
            <button type="button" onClick={() => onPlayOn(at)}>
              {t("play-on")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function Viewpoint({ screen, match }: Props) {
  const t = useWords();
  const choose = (value: string) =>
    match.lookAs(value === "all" ? value : value === "" ? undefined : Number(value));
  return (
    <select
      aria-label={t("seen-by")}
      value={match.eyes === screen.viewer ? "" : String(match.eyes ?? "")}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {screen.viewer === null && <option value="">{t("view-of-spectator")}</option>}
      {screen.players.map((_, seat) => (
        <option key={seat} value={seat === screen.viewer ? "" : String(seat)}>
          {t("view-of", { seat })}
        </option>
      ))}
      <option value="all">{t("everything-shown")}</option>
    </select>
  );
}
