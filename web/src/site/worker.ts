/** Runs play/in_browser.py under Pyodide. One keeps the games, one thinks and one tries packs. */
import { ciphers } from "./ciphers";
import { watchFile } from "./file";
import { type Engine, startPython } from "./python";
import { isOutOfSpace, openStorage } from "./storage";

export type Thought = "think" | "ponder" | "pool" | "coach";
export type Task = { method: string; params: string } | { job: string; task: Thought | "trial" };
export type Order = { engine: Engine } | { game: string } | ({ n: number } & Task);
export type Report =
  { share: number } | { isDoneLoading: true } | { hasSaved: true } | { n: number; reply: string };

const FOLDER = "/profile";
const FILE = `${FOLDER}/gunbai.sqlite3`;

const report = (message: Report) => postMessage(message);
const refusal = (id: string, error: unknown) =>
  JSON.stringify({ refusal: { id, args: { cause: error instanceof Error ? error.name : "" } } });
/** Python could not fetch an archive: see tools/in_pyodide/finders.py. */
const isUnreachable = (error: unknown) => (error as { type?: string }).type === "Unreachable";

async function load() {
  const pyodide = await starting.started;
  pyodide.FS.mkdir(FOLDER);
  pyodide.registerJsModule("page_ciphers", ciphers);
  const python = pyodide.pyimport("gunbai.play.in_browser");
  const trial = (job: string): string =>
    pyodide.pyimport("gunbai.lab.balance.brief").work_in_browser(job);
  return { file: watchFile(pyodide.FS, FILE), python, trial };
}

/** Only a head start. If it fails, the call that needs the game tries again, and says why not. */
function prepare(game: string) {
  const arriving = Promise.all([loading, starting.bring(game)]);
  const prepared = arriving.then(([{ python }]) => python.prepare(game)).catch(() => {});
  queue = queue.then(() => prepared);
}

let starting: ReturnType<typeof startPython>;
let loading: ReturnType<typeof load>;
const { read, write } = openStorage();
/** The generation that Python's file holds, if that is known. */
let held: number | undefined;

/** Answers only once the change is stored. If another tab wrote first, it starts again. */
async function transact(method: string, params: string): Promise<string> {
  const { file, python } = await loading;
  for (;;) {
    const { generation, pieces } = await read(held);
    held = undefined;
    if (pieces) {
      python.close(FOLDER);
      file.replace(pieces);
    }
    const reply: string = python.call(FOLDER, method, params);
    const { changed, count } = file.takeChanges();
    if (!changed.size || (await write(generation, changed, count))) {
      held = changed.size ? generation + 1 : generation;
      // The first write only makes the empty tables.
      if (changed.size && generation) report({ hasSaved: true });
      return reply;
    }
  }
}

async function answer(task: Task): Promise<string> {
  try {
    await loading;
  } catch (error) {
    return refusal("error-engine", error);
  }
  try {
    const { python, trial } = await loading;
    if ("job" in task) return task.task === "trial" ? trial(task.job) : python[task.task](task.job);
    return await transact(task.method, task.params);
  } catch (error) {
    if (isOutOfSpace(error)) return refusal("error-browser-full", error);
    if (error instanceof DOMException) return refusal("error-browser-storage", error);
    if (isUnreachable(error)) return refusal("error-engine", new DOMException("", "NetworkError"));
    console.error(error);
    return refusal("error-unexpected", error);
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("engine" in order) {
    starting = startPython(order.engine, (share) => report({ share }));
    loading = load();
    // If it has failed, each call says so.
    loading.catch(() => {}).then(() => report({ isDoneLoading: true }));
  } else if ("game" in order) prepare(order.game);
  else queue = queue.then(async () => report({ n: order.n, reply: await answer(order) }));
});
