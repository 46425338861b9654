import "./qr-code.css";
import { useEffect, useState } from "preact/hooks";

/** What the largest code holds. From about 1,000 bytes a camera needs it drawn large. */
const MOST_BYTES = 2953;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export const fitsQrCode = (text: string) => new TextEncoder().encode(text).length <= MOST_BYTES;

/** The dark modules as one path, so that no seam shows between them. */
export async function drawQrCode(text: string) {
  const { encode } = await import("uqr");
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { text, size, path: squares.join("") };
}

/** A text for another device's camera, or nothing if it does not fit. `--qr-width` sizes it. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [drawn, setDrawn] = useState<Awaited<ReturnType<typeof drawQrCode>>>();
  const fits = fitsQrCode(text);
  useEffect(() => {
    // If the encoder cannot be fetched, the text that stands beside a code still serves.
    if (fits) drawQrCode(text).then(setDrawn, () => {});
  }, [text, fits]);
  if (!fits) return null;
  const { size = 1, path } = drawn?.text === text ? drawn : {};
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      {path && <path d={path} />}
    </svg>
  );
}
