/** Takes a file from the system or another app to the page that opens its kind. */
import { useEffect } from "preact/hooks";
import { navigate } from "wouter-preact/use-hash-location";
import { watched } from "../../ui/watched";

type Page = "/backup" | "/games" | "/link";
type Launch = { files: FileSystemFileHandle[] };
declare const launchQueue: { setConsumer(take: (launch: Launch) => void): void } | undefined;

const handed = watched<{ page: Page; file: File } | undefined>(undefined);

export function listenForFiles() {
  if (typeof launchQueue === "undefined") return;
  launchQueue.setConsumer(({ files: [first] }) => first?.getFile().then(handOver));
}

export async function handOver(file: File) {
  const page = await pageFor(file);
  navigate(page, { replace: true });
  handed.set({ page, file });
}

/** Only a guess from how it begins. The page's own reading judges it. */
export async function pageFor(file: Blob): Promise<Page> {
  // Without its zero bytes, UTF-16 reads like any other encoding.
  const start = (await file.slice(0, 400).text()).replaceAll("\0", "");
  if (start.startsWith("PK") || start.includes('"gunbai-career"')) return "/backup";
  return /^\W*\{/.test(start) ? "/games" : "/link";
}

export function useHandedFile(page: Page, open: (file: File) => void) {
  const waiting = handed.use();
  useEffect(() => {
    if (waiting?.page !== page || waiting !== handed.get()) return;
    handed.set(undefined);
    open(waiting.file);
  }, [waiting]);
}
