/** On the static site there is no server, and these workers answer in its place. */
import type { Reply } from "../ui/protocol";
import { noteSave } from "./lasting";
import { spareCores, withHelpers } from "./spare";
import { goOffline } from "./updates";
import type { Order, Report, Task, Thought } from "./worker";

/** `make site` puts this tag into the page. */
const tag = document.querySelector<HTMLMetaElement>('meta[name="gunbai-engine"]');
export const isStaticSite = tag !== null;

type Progress = (share: number | "ready") => void;

/** The game that was opened last. */
let expected: string | undefined;

function startWorker(onProgress?: Progress) {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const send = (order: Order) => worker.postMessage(order);
  const waiting = new Map<number, (reply: Reply) => void>();
  let count = 0;
  let failure: Reply | undefined;
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if ("share" in data) return onProgress?.(data.share);
    if ("hasSaved" in data) return noteSave();
    onProgress?.("ready");
    if (!("n" in data)) return;
    waiting.get(data.n)?.(JSON.parse(data.reply));
    waiting.delete(data.n);
  };
  worker.onerror = ({ type }) => {
    failure = { refusal: { id: "error-engine", args: { cause: type } } };
    onProgress?.("ready");
    for (const resolve of waiting.values()) resolve(failure);
  };
  send({ engine: { ...JSON.parse(tag?.content ?? ""), site: new URL(".", location.href).href } });
  if (expected) send({ game: expected });
  const run = (task: Task) =>
    new Promise<Reply>((resolve) => {
      if (failure) return resolve(failure);
      waiting.set(++count, resolve);
      send({ n: count, ...task });
    });
  return Object.assign(run, { send, stop: () => worker.terminate() });
}

let keeper: ReturnType<typeof startWorker> | undefined;
let thinker: typeof keeper;
let tester: typeof keeper;
let progress: number | "ready" = 0;
let isThinkerWanted = false;
let watcher: Progress | undefined;

export function watchLoading(onProgress: Progress) {
  watcher = onProgress;
  onProgress(progress);
}

function noteProgress(share: number | "ready") {
  if (progress === "ready") return;
  progress = share;
  watcher?.(share);
  if (isThinkerWanted) wakeThinker();
  if (share !== "ready") return;
  // Only now, so that filling the offline cache does not slow the first visit.
  goOffline();
}

/** Starts Python, if nothing has yet. */
export const wakeKeeper = () => (keeper ??= startWorker(noteProgress));

const ask = (method: string, params: object) =>
  wakeKeeper()({ method, params: JSON.stringify(params) });

/** Has the workers fetch and import a game before anything is asked about it. */
export function expectGame(game: string) {
  expected = game;
  for (const worker of [keeper, thinker]) worker?.send({ game });
}

/** Starts the CPU's worker before it is needed, once the files that it shares have been fetched. */
export function wakeThinker() {
  isThinkerWanted = true;
  const isKept = Boolean(navigator.serviceWorker?.controller);
  if (isKept || progress === "ready" || progress >= 1) thinker ??= startWorker();
}

function ponder(task: Thought, job: unknown) {
  thinker ??= startWorker();
  return thinker({ task, job: JSON.stringify(job) });
}

const helperCount = spareCores(navigator);
const helped = withHelpers(helperCount, () => {
  const worker = startWorker();
  return {
    ponder: (job) => worker({ task: "ponder", job: JSON.stringify(job) }),
    stop: worker.stop,
  };
});

async function chooseAction(job: unknown) {
  if (!helperCount || !(job as { is_shared: boolean }).is_shared) return ponder("think", job);
  const found = await helped(job, ponder("ponder", job));
  return found.refusal ? found : ponder("pool", found.result);
}

/** Ends a pack's trial at once, and gives its memory back. What was asked is never answered. */
export function stopTester() {
  tester?.stop();
  tester = undefined;
}

export async function askWorkers(method: string, params: object): Promise<Reply> {
  if (method === "play_trial" || method === "sum_up_trial") {
    tester ??= startWorker();
    return tester({ task: "trial", job: JSON.stringify({ name: method, params }) });
  }
  if (method === "hints" || method === "review") {
    const planned = await ask(`plan_${method}`, params);
    return planned.refusal ? planned : ponder("coach", planned.result);
  }
  if (method !== "think") return ask(method, params);
  const asked = await ask("cpu_job", params);
  if (asked.refusal) return asked;
  if (asked.result === null) return ask("open_match", params);
  const thought = await chooseAction(asked.result);
  if (thought.refusal) return thought;
  return ask("cpu_done", { params, job: asked.result, action: thought.result });
}
