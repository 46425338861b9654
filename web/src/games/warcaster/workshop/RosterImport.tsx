/** Reading a roster into the builder, where its owner sees it before saving it. */

import { useState } from "preact/hooks";
import { readBase64 } from "../../../ui/files";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { ask } from "../asking";
import type { Force, Found } from "../types";

/** A roster's only force is opened at once. Among several, its owner chooses. */
export function useRoster(open: (force: Force) => void) {
  const [forces, setForces] = useState<Found[]>([]);
  const read = async (file: File) => {
    const found = (await ask("import", { data: await readBase64(file) })).forces;
    setForces(found);
    if (found[0] && found.length === 1) open(found[0].force);
  };
  return { forces, read, open };
}

interface Props {
  roster: ReturnType<typeof useRoster>;
  /** The imported force that is in the builder, as it was when it was opened. */
  opened?: Force;
}

export function RosterImport({ roster: { forces, open }, opened }: Props) {
  const t = useWords();
  const chosen = forces.find(({ force }) => force === opened);
  return (
    <>
      {forces.length > 1 && (
        <Picker
          legend={t("import-choice", { count: forces.length })}
          value={chosen?.force}
          options={forces.map(({ force }) => ({
            value: force,
            label: force.name,
            detail: force.units.map(({ own }) => own?.name).join(t("list-separator")),
          }))}
          onChange={(force) => force && open(force)}
        />
      )}
      {chosen && <Notes {...chosen} />}
    </>
  );
}

function Notes({ assumed, unenforced }: Found) {
  const t = useWords();
  const byOwner = new Map<string, unknown[]>();
  for (const { id, args } of unenforced) {
    const owner = String(args.unit ?? t(id === "import-other" ? "other-rules" : "hand"));
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), args.name]);
  }
  const lists = {
    assumed: assumed.map(({ id, args }, index) => <li key={index}>{t(id, args)}</li>),
    unenforced: [...byOwner].map(([owner, names]) => (
      <li key={owner}>
        <b>{owner}</b> {names.join(t("list-separator"))}
      </li>
    )),
  };
  return (
    <div class="wn-cards">
      {Object.entries(lists).map(
        ([kind, items]) =>
          items.length > 0 && (
            <section key={kind} class="panel" data-notes={kind}>
              <h2>{t(kind)}</h2>
              <ul>{items}</ul>
            </section>
          ),
      )}
    </div>
  );
}
