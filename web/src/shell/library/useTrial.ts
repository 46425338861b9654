/** Has lab/balance/brief.py play games until there are enough or the time is up. */
import { useEffect, useRef, useState } from "preact/hooks";
import { stopTester } from "../../site/engine";
import { call, refusalOf } from "../../ui/api";
import type { Args, Refusal } from "../../ui/protocol";
import { withDocuments } from "../../ui/saved";
import type { Brief, Played } from "../../ui/types";

/** As many as the engine takes. */
const MOST_PAIRS = 100;
export const SECONDS = 30;

interface Progress {
  began?: number;
  pairs?: number;
  brief?: Brief;
  refusal?: Refusal;
}

export function useTrial(game: string, pack: Args, given: Args) {
  const [progress, show] = useState<Progress>({});
  const [, tick] = useState({});
  const running = useRef<object>();
  const cancel = () => {
    running.current = undefined;
    stopTester();
    show({});
  };
  // A report is only ever shown beside what it is of.
  useEffect(() => cancel, [JSON.stringify([pack, given])]);
  const { began, pairs = 0 } = progress;
  useEffect(() => {
    const timer = began === undefined ? undefined : setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, [began]);

  const start = async () => {
    const [run, began] = [{}, performance.now()];
    running.current = run;
    const isWanted = () => running.current === run;
    const heats: Played[][][] = [];
    try {
      show({ began });
      const trial = { game, pack, options: await withDocuments(game, given) };
      while (isWanted() && (!heats.length || shareOf(began, heats.length) < 1)) {
        heats.push(...(await call("play_trial", { ...trial, first: heats.length })));
        if (isWanted()) show({ began, pairs: heats.length });
      }
      const brief = isWanted() ? await call("sum_up_trial", { ...trial, heats }) : undefined;
      if (isWanted()) show({ brief });
    } catch (error) {
      if (isWanted()) show({ refusal: refusalOf(error) });
    }
    if (isWanted()) stopTester();
  };
  const share = began === undefined ? undefined : shareOf(began, pairs);
  return { ...progress, games: 2 * pairs, share, start, cancel };
}

const shareOf = (began: number, pairs: number) =>
  Math.min(1, Math.max(pairs / MOST_PAIRS, (performance.now() - began) / 1000 / SECONDS));
