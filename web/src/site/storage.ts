/**
 * The SQLite file, kept in IndexedDB in pieces so that a move rewrites few of them. A generation
 * number rises with each write, which is how one tab notices that another has written.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export const PIECE_BYTES = 65_536;
/** Before each further try. iOS takes a moment to bring its storage back. */
const PAUSES_MS = [0, 250, 1_000];

interface Schema extends DBSchema {
  pieces: { key: number; value: Uint8Array };
  /** A `stamp` tells the last write from any other of its generation. */
  facts: { key: "generation" | "stamp"; value: number };
}
type Database = IDBPDatabase<Schema>;

export function openStorage() {
  let database: Database | undefined;

  /** A browser may close the connection at any time, as iOS does to a tab in the background. */
  async function connected<T>(work: (open: Database) => Promise<T>, tries = 0): Promise<T> {
    try {
      database ??= await connect();
      return await work(database);
    } catch (error) {
      database?.close();
      database = undefined;
      const pause = PAUSES_MS[tries];
      if (pause === undefined || isOutOfSpace(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
      return connected(work, tries + 1);
    }
  }

  /** The stored generation, with the file's pieces unless it is the `known` one. */
  const read = (known?: number) =>
    connected(async (open) => {
      const transaction = open.transaction(["pieces", "facts"]);
      transaction.done.catch(() => {});
      const generation = (await transaction.objectStore("facts").get("generation")) ?? 0;
      if (generation === known) return { generation };
      return { generation, pieces: await transaction.objectStore("pieces").getAll() };
    });

  /** Stores the next generation, of `count` pieces, unless another tab has. Gives whether it did. */
  function write(old: number, changed: Map<number, Uint8Array>, count: number) {
    const stamp = Math.random();
    return connected(async (open) => {
      const transaction = open.transaction(["pieces", "facts"], "readwrite", {
        durability: "strict",
      });
      transaction.done.catch(() => {});
      const [pieces, facts] = [transaction.objectStore("pieces"), transaction.objectStore("facts")];
      // An earlier try may have been stored though its answer was lost.
      if (((await facts.get("generation")) ?? 0) !== old)
        return (await facts.get("stamp")) === stamp;
      await Promise.all([
        ...[...changed].map(([index, piece]) => pieces.put(piece, index)),
        pieces.delete(IDBKeyRange.lowerBound(count)),
        facts.put(old + 1, "generation"),
        facts.put(stamp, "stamp"),
        transaction.done,
      ]);
      return true;
    });
  }

  return { read, write };
}

export const isOutOfSpace = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

const connect = () =>
  openDB<Schema>("gunbai", 1, {
    upgrade(created) {
      created.createObjectStore("pieces");
      created.createObjectStore("facts");
    },
  });
