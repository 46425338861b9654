import { useEffect, useState } from "preact/hooks";
import { albumOf } from "./albums";
import { useLook } from "./looks";
import { useWords } from "./words";

interface Picture {
  /** A built-in game-icon. */
  path?: string;
  /** The id of an entry. The picture that a pack gives it comes first, and its initial last. */
  of?: string;
  /** In place of `of`: the picture that an entry brings, where it is at hand. */
  own?: string | null;
}

/** For a button that puts something away. */
export const CROSS =
  "M142 100l114 114 114-114 42 42-114 114 114 114-42 42-114-114-114 114-42-42 114-114-114-114z";

/** A game-icon in running text. */
export function Icon(picture: Picture) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <Drawn {...picture} />
    </svg>
  );
}

/** A game-icon inside another drawing, centred on the origin. */
export function Glyph({ size, ...picture }: Picture & { size: number }) {
  return (
    <Drawn {...picture} class="glyph" transform={`scale(${size / 512}) translate(-256 -256)`} />
  );
}

export const isIconName = (picture: string) => /^[\w-]+$/.test(picture);

function Drawn({ path, of, own, ...shared }: Picture & { class?: string; transform?: string }) {
  const t = useWords();
  const picture = useLook(of)?.picture ?? own;
  const icon = picture && isIconName(picture) ? picture : undefined;
  const fetched = useIcon(icon);
  const shape = icon ? (fetched ?? path) : picture ? undefined : path;
  if (shape || !(of || (picture && !icon)))
    return <path {...shared} d={shape} data-icon={fetched && icon} />;
  const letters = picture && !icon ? [...picture] : [...t(`name-${of}`)].slice(0, 1);
  return (
    <g {...shared}>
      <text
        class="kanji-picture"
        x="256"
        y="256"
        style={{ fontSize: letters.length > 1 ? 250 : 440, fill: "inherit", stroke: "none" }}
      >
        {letters.join("")}
      </text>
    </g>
  );
}

const albums = new Map<string, Promise<void>>();
const paths = new Map<string, string>();

function useIcon(icon?: string) {
  const [, setArrived] = useState<string>();
  useEffect(() => {
    if (!icon) return;
    const file = albumOf(icon);
    if (!albums.has(file)) albums.set(file, open(file));
    albums.get(file)?.then(() => setArrived(icon));
  }, [icon]);
  return icon && paths.get(icon);
}

async function open(file: string) {
  try {
    const album: Record<string, string> = await (await fetch(file)).json();
    for (const [icon, path] of Object.entries(album)) paths.set(icon, path);
  } catch {
    // The built-in picture or the initial stands in, and the next picture to be drawn asks again.
    albums.delete(file);
  }
}
