/** Reading a roster into the builder, where its owner sees it before saving it. */

import { useState } from "preact/hooks";
import { readBase64 } from "../../../ui/files";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { ask } from "../asking";
import type { Entry, Force, Found } from "../types";

/** A roster's only force is opened at once. Among several, its owner chooses. */
export function useRoster(open: (force: Force) => void) {
  const [forces, setForces] = useState<Found[]>([]);
  const read = async (file: File) => {
    const found = (await ask("import", { data: await readBase64(file) })).forces;
    setForces(found);
    if (found[0] && found.length === 1) open(found[0].force);
  };
  return { forces, setForces, read, open };
}

interface Props {
  roster: ReturnType<typeof useRoster>;
  /** The imported force that is in the builder, as it was when it was opened. */
  opened?: Force;
}

export function RosterImport({ roster: { forces, open }, opened }: Props) {
  const t = useWords();
  const chosen = forces.find(({ force }) => force === opened);
  const called = ({ name, own, unit }: Entry) => name || own?.name || t(`name-${unit}`);
  return (
    <>
      {forces.length > 1 && (
        <Picker
          legend={t("import-choice", { count: forces.length })}
          value={chosen?.force}
          options={forces.map(({ force }) => ({
            value: force,
            label: force.name,
            detail: force.units.map(called).join(t("list-separator")),
          }))}
          onChange={(force) => force && open(force)}
        />
      )}
      {chosen && (
        <ul class="panel wn-notes" data-notes>
          {chosen.notes.map(({ id, args }, index) => (
            <li key={index}>{t(id, args)}</li>
          ))}
          {chosen.notes.length === 0 && <li>{t("import-whole")}</li>}
        </ul>
      )}
    </>
  );
}

export function MatchOffer({ onMatch }: { onMatch: () => void }) {
  const t = useWords();
  return (
    <div class="panel wn-offer">
      {t("match-offer")}
      <button type="button" onClick={onMatch}>
        {t("match-again")}
      </button>
    </div>
  );
}
