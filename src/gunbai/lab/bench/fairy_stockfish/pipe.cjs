// Joins Fairy-Stockfish's WebAssembly build to standard input and output.
// Arguments: the package's folder, and the text of a variant file.
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

async function main(folder, variant) {
  const start = require(path.resolve(folder, "stockfish.js"));
  // Left to itself it would try to fetch() this file, which Node cannot do.
  const engine = await start({ wasmBinary: fs.readFileSync(path.join(folder, "stockfish.wasm")) });
  engine.FS.writeFile("/variant.ini", variant);
  engine.addMessageListener((line) => {
    if (line.startsWith("bestmove")) {
      const { user, system } = process.cpuUsage();
      console.log(`info cpu ${user + system}`);
    }
    console.log(line);
  });
  for await (const line of readline.createInterface({ input: process.stdin })) {
    engine.postMessage(line);
  }
  process.exit();
}

main(...process.argv.slice(2));
