import bulb from "icon:light-bulb";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../ui/api";
import type { GameModule } from "../../ui/game";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { Aid } from "./Aid";
import { isOurs, type Match } from "./usePlayback";

/** What a career adds to the page of a match that is one of its own. */
export function useSortie({ career }: GameModule, screen: Screen, { send, refuse }: Match) {
  const [answer, setAnswer] = useState<{ briefing: unknown; stage: string }>();
  const t = useWords();
  const { id, revision } = screen;
  const [asked, setAsked] = useState({ revision, hints: 0 });
  // The first hint stays from move to move, and the rest have to be asked for again.
  const hints = asked.revision === revision ? asked.hints : Math.min(asked.hints, 1);
  // The briefing changes only when one of these does.
  const stage = `${screen.practice} ${screen.outcome !== null}`;
  useEffect(() => {
    if (!career) return;
    let wanted = true;
    call("career_briefing", { id }).then(
      (briefing) => wanted && setAnswer({ briefing, stage }),
      refuse,
    );
    return () => {
      wanted = false;
    };
  }, [career, id, stage, refuse]);

  // Until the answer comes, it may be a battle for pay.
  if (career && !answer && !screen.remote) return { isUncoached: true };
  if (!career || !answer?.briefing) return null;
  const props = { screen, briefing: answer.briefing as never, send };
  const mostHints = career.hintsIn(props.briefing);
  return {
    isUncoached: !screen.practice || mostHints > 0,
    hintButton: mostHints > 0 && !screen.outcome && (
      <Aid
        icon={bulb}
        label={t(hints ? "more-hint" : "hint")}
        disabled={!isOurs(screen, screen.to_act) || hints === mostHints}
        onClick={() => setAsked({ revision, hints: hints + 1 })}
      />
    ),
    takeBackCost: career.takeBackCost(props.briefing),
    banner: <career.Banner {...props} hints={hints} />,
    isBannerSpare: !screen.outcome && mostHints === 0,
    report: answer.stage === stage && <career.Report {...props} />,
  };
}
