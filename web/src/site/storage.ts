/**
 * The SQLite file, kept in IndexedDB in pieces so that a move rewrites few of them. A generation
 * number rises with each write, which is how one tab notices that another has written.
 */
import { type DBSchema, openDB } from "idb";

export const PIECE_BYTES = 65_536;

interface Schema extends DBSchema {
  pieces: { key: number; value: Uint8Array };
  facts: { key: "generation"; value: number };
}

export async function openStorage() {
  const database = await openDB<Schema>("gunbai", 1, {
    upgrade(created) {
      created.createObjectStore("pieces");
      created.createObjectStore("facts");
    },
  });

  /** The stored generation, with the file's pieces unless it is the `known` one. */
  async function read(known?: number) {
    const transaction = database.transaction(["pieces", "facts"]);
    const generation = (await transaction.objectStore("facts").get("generation")) ?? 0;
    if (generation === known) return { generation };
    return { generation, pieces: await transaction.objectStore("pieces").getAll() };
  }

  /** Stores the next generation, of `count` pieces, unless another tab has. Gives whether it did. */
  async function write(old: number, changed: Map<number, Uint8Array>, count: number) {
    const transaction = database.transaction(["pieces", "facts"], "readwrite", {
      durability: "strict",
    });
    const [pieces, facts] = [transaction.objectStore("pieces"), transaction.objectStore("facts")];
    if (((await facts.get("generation")) ?? 0) !== old) return false;
    await Promise.all([
      ...[...changed].map(([index, piece]) => pieces.put(piece, index)),
      pieces.delete(IDBKeyRange.lowerBound(count)),
      facts.put(old + 1, "generation"),
      transaction.done,
    ]);
    return true;
  }

  return { read, write };
}
