import { useEffect, useState } from "preact/hooks";
import { call } from "../../ui/api";
import type { GameModule } from "../../ui/game";
import type { Screen } from "../../ui/protocol";
import type { Match } from "./usePlayback";

/** What a career adds to the page of a match that is one of its own. */
export function useSortie({ career }: GameModule, screen: Screen, { send, refuse }: Match) {
  const [answer, setAnswer] = useState<{ briefing: unknown; stage: string }>();
  const { id } = screen;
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
  return {
    isUncoached: !(screen.practice && career.allowsCoach(props.briefing)),
    takeBackCost: career.takeBackCost(props.briefing),
    banner: <career.Banner {...props} />,
    isBannerSpare: !screen.outcome && !career.needsBanner(props.briefing),
    report: answer.stage === stage && <career.Report {...props} />,
  };
}
