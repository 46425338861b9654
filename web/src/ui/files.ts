import { Refused } from "./api";

const LARGEST_MEGABYTES = 20;

/** A file's bytes as they are, so that the engine can work out its encoding. */
export function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_MEGABYTES * 1e6) {
      throw new Refused({ id: "invalid-too-large", args: { megabytes: LARGEST_MEGABYTES } });
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () =>
      reject(new Refused({ id: "invalid-unreadable-file", args: { cause: reader.error?.name } }));
    reader.readAsDataURL(file);
  });
}

export function download(name: string, content: BlobPart) {
  const link = document.createElement("a");
  // With no type, a phone may guess one and add its extension to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  // A name is often a player's own text, in which controls could hide or reorder the extension.
  link.download = name.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
