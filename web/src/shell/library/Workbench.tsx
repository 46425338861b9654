import { useMemo } from "preact/hooks";
import { Link } from "wouter-preact";
import { useCall } from "../../ui/api";
import type { GameModule } from "../../ui/game";
import { WithLooks } from "../../ui/looks";
import { Notice } from "../../ui/Notice";
import { useWords } from "../../ui/words";
import { libraryPath, looksOf, overlaid, useSchema } from "./content";
import { EntryPage } from "./EntryPage";
import { PackPage } from "./PackPage";

interface Props {
  game: GameModule;
  packKey: string;
  section?: string;
  entry?: string;
  /** For a new entry: the one that it begins as a copy of. */
  original?: string;
}

export function Workbench({ game, packKey, section, entry, original }: Props) {
  const t = useWords();
  const of = { game: game.id, key: packKey };
  const opened = useCall("open_pack", of);
  const usual = useCall("built_in_entries", { game: game.id });
  const described = useSchema(game.id);
  const [pack, builtIn, schema] = [opened.result, usual.result, described.result] as const;
  const content = useMemo(() => overlaid(builtIn ?? {}, pack?.sections ?? {}), [builtIn, pack]);
  // So that a menu of a deck's cards or a unit's weapons has their own names.
  const looks = useMemo(() => looksOf(content), [content]);
  if (!pack || !builtIn || !schema) {
    const refusal = opened.refusal ?? usual.refusal ?? described.refusal;
    return (
      <main class="page" aria-busy={!refusal}>
        <Notice refusal={refusal} />
        {refusal && (
          <Link class="link" href={libraryPath(game.id)}>
            {t("library-back")}
          </Link>
        )}
      </main>
    );
  }
  const bench = { game, of, pack, schema, builtIn, content, reload: opened.reload };
  const known = section && Object.hasOwn(content, section) ? section : undefined;
  if (!known || !entry) return <PackPage bench={bench} section={known} />;
  const place = { section: known, id: entry, original };
  return (
    <WithLooks content={looks}>
      <EntryPage key={Object.values(place).join("/")} bench={bench} {...place} />
    </WithLooks>
  );
}
