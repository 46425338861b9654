import { CROSS, Icon } from "../../ui/Icon";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { hasNoSecrets } from "../standing";
import type { Match } from "./usePlayback";

/** By each button's message. */
const SIGNS = {
  "to-start": "M90 110h50v292H90zM410 110v292L160 256z",
  "step-back": "M320 100l42 42-114 114 114 114-42 42-156-156z",
  autoplay: "M150 90v332l270-166z",
  pause: "M130 110h85v292h-85zM297 110h85v292h-85z",
  "step-on": "M192 100l-42 42 114 114-114 114 42 42 156-156z",
  "to-present": "M372 110h50v292h-50zM102 110v292l250-146z",
  close: CROSS,
};

interface Props {
  screen: Screen;
  match: Match;
  onPlayOn?: (step: number) => void;
}

/** Any point of the game so far, through any eyes that may be borrowed. */
export function Scrubber({ screen, match, onPlayOn }: Props) {
  const t = useWords();
  const { steps, lookBack } = match;
  const at = match.past ?? steps;
  return (
    <div class="scrubber">
      <div>
        <input
          type="range"
          min={0}
          max={steps}
          value={at}
          disabled={!steps}
          aria-label={t("replay-position")}
          onInput={({ currentTarget }) => lookBack(currentTarget.valueAsNumber)}
        />
        <span>
          {at} / {steps}
        </span>
      </div>
      {hasNoSecrets(screen) && <Viewpoint screen={screen} match={match} />}
      {onPlayOn && (
        <button type="button" disabled={at === steps} onClick={() => onPlayOn(at)}>
          {t("play-on")}
        </button>
      )}
    </div>
  );
}

/** Steps and plays through the game so far. */
export function Steps({ match, onClose }: { match: Match; onClose?: () => void }) {
  const t = useWords();
  const { past, steps, lookBack, isPlaying, togglePlaying } = match;
  const at = past ?? steps;
  const button = (label: keyof typeof SIGNS, onClick: () => void, isOff: boolean) => (
    <button type="button" aria-label={t(label)} title={t(label)} disabled={isOff} onClick={onClick}>
      <Icon path={SIGNS[label]} />
    </button>
  );
  const jump = (label: keyof typeof SIGNS, to: number) =>
    button(label, () => lookBack(to), to === at || to < 0 || to > steps);
  return (
    <div class="steps">
      {jump("to-start", 0)}
      {jump("step-back", at - 1)}
      {button(isPlaying ? "pause" : "autoplay", togglePlaying, !steps)}
      {jump("step-on", at + 1)}
      {button("to-present", match.leave, past === null)}
      {onClose && button("close", onClose, false)}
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
