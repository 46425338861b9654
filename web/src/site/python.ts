/** Starts Python in a worker, from the archives that tools/archives.py describes. */
import type { PyodideAPI, PyodideConfig } from "pyodide";

/** As tools/site.py writes it into the page. Its paths are relative to `site`. */
export interface Engine {
  site: string;
  pyodide: string;
  lock: PyodideConfig["lockFileContents"];
  files: Record<string, { path: string; bytes: number }>;
}

type Bytes = Uint8Array<ArrayBuffer>;

const FOR_PYTHON = ["interpreter", "boot"];
const FOR_GUNBAI = ["core", "common"];
const plainFetch = fetch;

/** `onProgress` is told what share has come of the files that Python needs to start. */
export function startPython(engine: Engine, onProgress: (share: number) => void) {
  const addressOf = (name: string) => engine.site + engine.files[name]?.path;
  const total = [...FOR_PYTHON, ...FOR_GUNBAI].reduce(
    (sum, name) => sum + (engine.files[name]?.bytes ?? 0),
    0,
  );
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    onProgress(loaded / total);
  };
  const arrived = new Map<string, Bytes>();
  const bring = async (name: string, onBytes?: typeof count) => {
    const response = await request(addressOf(name));
    await follow(response, onBytes);
    arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  };
  const take = (name: string) => {
    const bytes = arrived.get(name) ?? downloadAtOnce(addressOf(name));
    arrived.delete(name);
    return bytes;
  };

  async function start() {
    const script = (name: string) => import(/* @vite-ignore */ engine.site + engine.pyodide + name);
    const [{ loadPyodide }, { default: createPyodideModule }, interpreter, boot] =
      await Promise.all([
        script("pyodide.mjs"),
        script("pyodide.asm.mjs"),
        request(addressOf("interpreter")),
        request(addressOf("boot")),
      ]);
    // Pyodide would fetch these itself, with no progress, and wait for ever if one did not come.
    const forPython = [interpreter, boot].map((response) => follow(response, count));
    globalThis.fetch = async (address) =>
      String(address).endsWith(".wasm")
        ? asWebAssembly(interpreter)
        : new Response(boot.body?.pipeThrough(new DecompressionStream("gzip")));
    // Python starts while Gunbai is on its way.
    const [pyodide]: [PyodideAPI, unknown] = await Promise.all([
      loadPyodide({
        indexURL: engine.site + engine.pyodide,
        lockFileContents: engine.lock,
        createPyodideModule,
      }),
      Promise.all(forPython).then(() => Promise.all(FOR_GUNBAI.map((name) => bring(name, count)))),
    ]);
    globalThis.fetch = plainFetch;
    pyodide.pyimport("finders").use_archives(take);
    return pyodide;
  }

  return { started: start(), bring };
}

async function request(address: string) {
  const response = await plainFetch(address);
  if (!response.ok) throw new DOMException(`${address}: ${response.status}`, "NetworkError");
  return response;
}

/** Counts a body as it comes, and leaves it to be read. */
const follow = (response: Response, onBytes?: (bytes: number) => void) =>
  response.clone().body?.pipeTo(new WritableStream({ write: ({ length }) => onBytes?.(length) }));

/** A browser keeps the machine code that it makes only for the very response that it fetched. */
function asWebAssembly(response: Response) {
  const headers = { "Content-Type": "application/wasm" };
  const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return isLabelled ? response : new Response(response.body, { headers });
}

/** Python's `import` cannot wait for a promise, and a worker may block. */
function downloadAtOnce(address: string): Bytes | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
