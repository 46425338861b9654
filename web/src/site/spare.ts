/** Workers that think beside a master, on the device's spare cores. See server/spare_cores.py. */
import type { Reply } from "../ui/protocol";

const MOST_HELPERS = 3;
/** One core is the page's and one the master's own. */
const CORES_TAKEN = 2;
/** Each helper is a whole Python. Only Chromium says how much memory there is. */
const GIGABYTES_A_HELPER = 2.5;
const USUAL_GIGABYTES = 4;
const IDLE_MS = 300_000;
/** A helper may take longer than the master by this share of the master's time. */
const GRACE = 0.25;

export interface Ponderer {
  ponder: (job: unknown) => Promise<Reply>;
  stop: () => void;
}

export function spareCores(device: { hardwareConcurrency?: number; deviceMemory?: number }) {
  const byMemory = Math.floor((device.deviceMemory ?? USUAL_GIGABYTES) / GIGABYTES_A_HELPER);
  const byCores = (device.hardwareConcurrency ?? 1) - CORES_TAKEN;
  return Math.max(0, Math.min(byMemory, byCores, MOST_HELPERS));
}

/** Helpers start when first needed, and stop when idle, to give their memory back. */
export function withHelpers(count: number, start: () => Ponderer) {
  let helpers: Ponderer[] = [];
  const busy = new Set<Ponderer>();
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    for (const helper of helpers.splice(0)) helper.stop();
    busy.clear();
  };

  /** The master's own findings, and those of each helper that is neither late nor failing. */
  return async (job: unknown, own: Promise<Reply>): Promise<Reply> => {
    if (!helpers.length) helpers = Array.from({ length: count }, start);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(stop, IDLE_MS);
    const [began, replies]: [number, Reply[]] = [performance.now(), []];
    const help = async (helper: Ponderer) => {
      busy.add(helper);
      replies.push(await helper.ponder(job));
      busy.delete(helper);
    };
    const helping = Promise.all(helpers.filter((helper) => !busy.has(helper)).map(help));
    const first = await own;
    if (first.refusal) return first;
    const late = new Promise((done) => setTimeout(done, GRACE * (performance.now() - began)));
    await Promise.race([helping, late]);
    return { result: [first, ...replies].flatMap((reply) => reply.result ?? []) };
  };
}
