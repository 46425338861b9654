import type { Args } from "../ui/protocol";
import { Term } from "../ui/Term";
import { useWords } from "../ui/words";

/** What a pack changes, among the terms that a guest reads before sitting down. */
export function PackTerm({ pack }: { pack: Args }) {
  const t = useWords();
  const { game, version, name, ...sections } = pack;
  return (
    <Term name={t("pack-term")}>
      <b>{String(name)}</b>
      {Object.entries(sections).map(([section, entries]) => (
        <div key={section}>
          {t("pack-changes", { section, ids: Object.keys(entries as Args).join(", ") })}
        </div>
      ))}
    </Term>
  );
}
