import { Link } from "wouter-preact";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Bench } from "./bench";
import { libraryPath, useEntryName } from "./content";
import { stepsOf } from "./form/shapes";

/** Why a pack cannot be played, with the way to the entry at fault. */
export function FaultElsewhere({ bench, fault }: { bench: Bench; fault?: Refusal | null }) {
  const t = useWords();
  const { of, content, schema } = bench;
  const nameOf = useEntryName(content);
  if (!fault) return null;
  const [section = "", id = ""] = stepsOf(fault.place);
  const isEntry = content[section]?.[id] !== undefined;
  return (
    <div class="elsewhere">
      <b>{t("library-needs-mending")}</b>{" "}
      {isEntry && (
        <Link href={libraryPath(of.game, of.key, section, id)}>
          {schema.properties?.[section]?.title} › {nameOf(section, id)}
        </Link>
      )}
      <Notice refusal={isEntry ? { ...fault, place: undefined } : fault} />
    </div>
  );
}
