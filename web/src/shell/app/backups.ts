/** The requests that save and restore a backup, with the preferences that only the page keeps. */
import { noteBackup } from "../../site/lasting";
import { call } from "../../ui/api";
import { download } from "../../ui/files";
import { adoptPreferences, allPreferences } from "../../ui/preferences";
import type { BackupFile, BackupOutline, Stretch } from "../../ui/types";

export type Found = BackupOutline & { base64: string };

export async function saveBackup() {
  const preferences = allPreferences();
  // Sweden writes the local date as ISO 8601 does.
  const name = `gunbai-${new Date().toLocaleDateString("sv")}`;
  let [files, leftOut] = [0, 0];
  for (let skip: number | null = 0; skip !== null; ) {
    const file: BackupFile = await call("export_backup", { preferences, skip });
    const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
    download(++files > 1 ? `${name}-${files}.gunbai` : `${name}.gunbai`, bytes);
    leftOut += file.left_out;
    skip = file.next;
  }
  noteBackup();
  return { files, leftOut };
}

/** Tells of all that has been done after each stretch. It is over when `next` is null. */
export async function mergeBackup({ base64, preferences }: Found, show: (done: Stretch) => void) {
  let done: Stretch = { merged: [], faults: [], next: 0 };
  while (done.next !== null) {
    show(done);
    const { merged, faults, next } = await call("merge_backup", { base64, skip: done.next });
    done = { merged: [...done.merged, ...merged], faults: [...done.faults, ...faults], next };
  }
  adoptPreferences(preferences);
  show(done);
}
