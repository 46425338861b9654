/** Runs play/in_browser.py under Pyodide. One keeps the games, one thinks and one tries packs. */
import type { PyodideAPI } from "pyodide";
import { watchFile } from "./file";
import { isOutOfSpace, openStorage } from "./storage";

export type Thought = "think" | "ponder" | "pool" | "coach";
export type Task = { method: string; params: string } | { job: string; task: Thought | "trial" };
export type Order = { engine: string } | ({ n: number } & Task);
export type Report =
  { loaded: number } | { isReady: true } | { hasSaved: true } | { n: number; reply: string };

const FOLDER = "/profile";
const FILE = `${FOLDER}/gunbai.sqlite3`;

const report = (message: Report) => postMessage(message);
const refusal = (id: string, error: unknown) =>
  JSON.stringify({ refusal: { id, args: { cause: error instanceof Error ? error.name : "" } } });

async function load(engine: string) {
  countWhatIsFetched();
  const archive = fetch(`${engine}python.zip`).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(/* @vite-ignore */ `${engine}pyodide.mjs`);
  const pyodide: PyodideAPI = await loadPyodide({ indexURL: engine });
  pyodide.FS.writeFile("/python.zip", new Uint8Array(await archive));
  pyodide.FS.mkdir(FOLDER);
  pyodide.runPython("import sys; sys.path.insert(0, '/python.zip')");
  const python = pyodide.pyimport("gunbai.play.in_browser");
  const trial = (job: string): string =>
    pyodide.pyimport("gunbai.lab.balance.brief").work_in_browser(job);
  report({ isReady: true });
  return { file: watchFile(pyodide.FS, FILE), python, trial };
}

/** Pyodide fetches its own parts and reports no progress, so its `fetch` is wrapped. */
function countWhatIsFetched() {
  const plainFetch = fetch;
  let loaded = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        loaded += chunk.length;
        report({ loaded });
        stream.enqueue(chunk);
      },
    });
    // Some hosts do not know WebAssembly's type, without which it will not compile.
    const type = response.url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": type } });
  };
}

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
    console.error(error);
    return refusal("error-unexpected", error);
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("engine" in order) loading = load(order.engine);
  else queue = queue.then(async () => report({ n: order.n, reply: await answer(order) }));
});
