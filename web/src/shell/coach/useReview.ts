/** Works through a review in the background. What is done is kept until the tab closes. */
import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import type { Ask, Refusal, Screen } from "../../ui/protocol";
import type { Finding } from "../../ui/types";

const AT_ONCE = 2;
/** As many as play/coach/review.py takes at once. */
const STEPS_A_PART = 8;

/** The findings of each part that is done, by its first step. */
const reviews = new Map<string, Map<number, Finding[]>>();

export function useReview({ id, revision, log }: Screen, eyes: number, ask: Ask) {
  const key = `${id} ${revision} ${log.length} ${eyes}`;
  const done = reviews.get(key) ?? new Map<number, Finding[]>();
  reviews.set(key, done);
  const count = Math.ceil((log.length - 1) / STEPS_A_PART);
  const parts = Array.from({ length: count }, (_, part) => part * STEPS_A_PART);
  const [isStopped, setStopped] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const [, refresh] = useState({});

  useEffect(() => {
    if (isStopped) return;
    let wanted = true;
    setRefusal(undefined);
    const left = parts.filter((first) => !done.has(first));
    const work = async () => {
      for (let first = left.shift(); first !== undefined && wanted; first = left.shift()) {
        done.set(first, await ask("review", { eyes, first, steps: STEPS_A_PART }));
        refresh({});
      }
    };
    Promise.all(Array.from({ length: AT_ONCE }, work)).catch((error) => {
      if (!wanted) return;
      setRefusal(refusalOf(error));
      setStopped(true);
    });
    return () => {
      wanted = false;
    };
  }, [key, eyes, ask, isStopped]);

  return {
    findings: parts.flatMap((first) => done.get(first) ?? []),
    share: count ? done.size / count : 1,
    isStopped,
    setStopped,
    refusal,
  };
}
