/** An entry as players will see it: the game's own card, or one made of what the engine says. */
import { useMemo } from "preact/hooks";
import { Card } from "../../ui/Card";
import type { GameModule } from "../../ui/game";
import { Icon } from "../../ui/Icon";
import { WithPack } from "../../ui/packs";
import { useWords } from "../../ui/words";
import type { Bench } from "./bench";
import { useEntryName } from "./content";
import { useWordFor } from "./form/Control";
import { isTable, resolved, type Shape, valuesOf } from "./form/shapes";
import type { Tried } from "./useVerdict";

const UNTOLD = ["name", "name_ja", "picture", "version"];

export function EntryCard({ bench, sound, shape }: { bench: Bench; sound: Tried; shape: Shape }) {
  const { section, id, entry } = sound;
  const { sections } = bench.pack;
  const pack = useMemo(
    () => ({ version: 1, ...sections, [section]: { ...sections[section], [id]: entry } }),
    [sections, section, id, entry],
  );
  const Own = bench.game.entryCards?.[section];
  return (
    <WithPack pack={pack}>
      {Own ? (
        <Own id={id} entry={entry} />
      ) : (
        <PlainCard bench={bench} sound={sound} shape={shape} />
      )}
    </WithPack>
  );
}

function PlainCard({ bench, sound, shape }: Parameters<typeof EntryCard>[0]) {
  const t = useWords();
  const wordFor = useWordFor();
  const { section, id, entry } = sound;
  const name = useEntryName({ [section]: { [id]: entry } })(section, id);
  const text = sound.text.filter((line) => line.id !== "pack-values");
  const tell = (given: Shape, value: unknown): string[] => {
    const shape = resolved(bench.schema, given);
    const joined = (inner: Shape | undefined, item: unknown) => {
      const told = tell(inner ?? {}, item).join(t("list-separator"));
      return typeof item === "object" && typeof value === "object" && value !== entry
        ? `(${told})`
        : told;
    };
    if (Array.isArray(value)) return value.map((item) => joined(shape.items, item));
    if (typeof value === "boolean") return [t("library-truth", { value: String(value) })];
    if (!isTable(value)) return [typeof value === "string" ? wordFor(value) : String(value)];
    return Object.entries(value)
      .filter(([key]) => value !== entry || !UNTOLD.includes(key))
      .map(([key, item]) => {
        const field = shape.properties?.[key];
        const told = joined(field ?? valuesOf(shape), item);
        return t("library-value", { label: field?.title ?? wordFor(key), value: told });
      });
  };
  const lines = text.length ? text.map(({ id, args }) => t(id, args)) : tell(shape, entry);
  const picture = (
    <span class="emblem">
      <EntryPicture game={bench.game} id={id} entry={entry} initial={[...name][0]} />
    </span>
  );
  return (
    <Card picture={picture} title={name}>
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </Card>
  );
}

interface PictureProps {
  game: GameModule;
  id: string;
  entry: unknown;
  initial?: string;
}

export function EntryPicture({ game, id, entry, initial }: PictureProps) {
  const own = isTable(entry) && typeof entry.picture === "string" ? entry.picture : undefined;
  const usual = game.pictureOf?.(id);
  if (own || usual?.path || usual?.own) return <Icon path={usual?.path} own={own ?? usual?.own} />;
  return initial ? <b>{initial}</b> : null;
}
