/** The SQLite file in Pyodide's memory, watched so that a move copies only the pieces it wrote. */
import type { PyodideAPI } from "pyodide";
import { PIECE_BYTES } from "./storage";

type Stream = { path: string; position: number };
type Write = [Stream, buffer: Uint8Array, offset: number, length: number, position?: number];

export function watchFile(files: PyodideAPI["FS"], path: string) {
  const written = new Set<number>();
  const note = (from: number, to: number) => {
    for (let at = Math.floor(from / PIECE_BYTES); at * PIECE_BYTES < to; at++) written.add(at);
  };
  const plainWrite = files.write;
  files.write = (...call: Write) => {
    const [stream, , , length, position] = call;
    if (stream.path === path) {
      const from = position ?? stream.position;
      // A write past the end also fills the gap before it.
      note(Math.min(from, files.stat(path).size), from + length);
    }
    return plainWrite(...call);
  };

  function replace(pieces: Uint8Array[]) {
    const stream = files.open(path, "w");
    for (const piece of pieces) plainWrite(stream, piece, 0, piece.length);
    files.close(stream);
    written.clear();
  }

  /** The pieces written since it was last asked, and how many the file now has. */
  function takeChanges() {
    const stream = files.open(path, "r");
    const changed = new Map<number, Uint8Array>();
    for (const index of written) {
      const piece = new Uint8Array(PIECE_BYTES);
      const length = files.read(stream, piece, 0, PIECE_BYTES, index * PIECE_BYTES);
      changed.set(index, piece.slice(0, length));
    }
    files.close(stream);
    written.clear();
    return { changed, count: Math.ceil(files.stat(path).size / PIECE_BYTES) };
  }

  return { replace, takeChanges };
}
