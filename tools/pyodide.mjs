// Runs a Python script under Pyodide. The folders are on its `sys.path`, and in its `sys.argv`.
// Usage: node pyodide.mjs SCRIPT [FOLDER ...]
import { loadPyodide } from "../web/node_modules/pyodide/pyodide.mjs";

const [script, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdout: (line) => process.stdout.write(`${line}\n`) });
const sys = pyodide.pyimport("sys");
sys.dont_write_bytecode = true;
for (const [index, folder] of folders.entries()) {
  const place = `/mounted/${index}`;
  pyodide.mountNodeFS(place, folder);
  sys.path.append(place);
  sys.argv.append(place);
}
pyodide.runPython(script);
