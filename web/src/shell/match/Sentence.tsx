import { Icon, isIconName } from "../../ui/Icon";
import { useLook } from "../../ui/looks";
import type { Screen } from "../../ui/protocol";
import type { Telling, Thing } from "../../ui/telling";
import { firstWorded, useWords, type Words } from "../../ui/words";
import type { Told } from "./chronicle";

export const NO_TELLING: Telling = {};

/** An event may have a message `…-brief`, which leaves its rolls out. */
export const briefly = (t: Words, { event: { id, args } }: Told) =>
  firstWorded(t, [`${id}-brief`], args) ?? t(id, args);

interface Props {
  told: Told;
  text: string;
  screen: Screen;
  telling: Telling;
}

/** An event in words, with a picture and a colour for each thing that it names. */
export function Sentence(props: Props) {
  const t = useWords();
  return (
    <>
      {picked(props.text, thingsIn(props, t)).map((part, index) =>
        typeof part === "string" ? part : <Named key={index} {...part} />,
      )}
    </>
  );
}

function thingsIn({ told, screen, telling }: Props, t: Words) {
  try {
    return telling.things?.(told.event.args, told.kind, screen, t) ?? [];
  } catch {
    // An imported record may hold facts of any shape. Its sentence then goes without pictures.
    return [];
  }
}

/** Longer names are looked for first, so that "Cavalry" is not found in "Light Cavalry". */
export function picked(text: string, things: Thing[]) {
  const parts: (string | Thing)[] = [text];
  for (const thing of things.toSorted((a, b) => b.name.length - a.name.length)) {
    const literal = thing.name.replace(/[^\w\s]/g, (sign) => (sign < "\x80" ? `\\${sign}` : sign));
    const pattern = new RegExp(`(^|[^A-Za-z])${literal}(?![A-Za-z])`);
    const index = parts.findIndex((part) => typeof part === "string" && pattern.test(part));
    const found = thing.name && index >= 0 && pattern.exec(parts[index] as string);
    if (!found) continue;
    const start = found.index + (found[1]?.length ?? 0);
    const [before, after] = [found.input.slice(0, start), found.input.slice(start)];
    parts.splice(index, 1, before, thing, after.slice(thing.name.length));
  }
  return parts.filter(Boolean);
}

function Named({ name, side, seat, picture = {} }: Thing) {
  const own = useLook(picture.of)?.picture ?? picture.own;
  // A kanji is drawn by the style sheet, so that it is neither read out nor copied.
  const sign = own && !isIconName(own) ? own : undefined;
  return (
    <b
      class="thing"
      data-side={side}
      data-player={seat}
      data-plain={side === undefined || undefined}
    >
      {(own || picture.path) && (
        <i aria-hidden="true" data-sign={sign && [...sign][0]}>
          {!sign && <Icon path={picture.path} own={own} />}
        </i>
      )}
      <span>{name}</span>
    </b>
  );
}
