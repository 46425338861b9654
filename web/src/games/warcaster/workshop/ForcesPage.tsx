import "./workshop.css";
import { useState } from "preact/hooks";
import { areAlike } from "../../../ui/alike";
import { useDraft } from "../../../ui/drafts";
import { FileButton } from "../../../ui/FileButton";
import { download } from "../../../ui/files";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Notice } from "../../../ui/Notice";
import { Picker } from "../../../ui/Picker";
import { attempt } from "../../../ui/preferences";
import type { Refusal } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { ask, useAnswer, useCatalogue } from "../asking";
import { nameOf } from "../table/view";
import type { Catalogue, Force, View } from "../types";
import { Rack, Roster } from "./ForceParts";
import { RosterImport, useRoster } from "./RosterImport";

const GAME = "warcaster";
type Size = View["size"];
const SIZES: Size[] = ["skirmish", "full"];
/** A force has no size of its own, so the one at which it was saved is remembered by name. */
const sizeKey = (name: string) => `gunbai.${GAME}.size.${name}`;

export function ForcesPage() {
  const { result, refusal } = useCatalogue();
  const first = result && Object.values(result.factions)[0];
  return first ? (
    <Builder catalogue={result} first={first.skirmish} />
  ) : (
    <Notice refusal={refusal} />
  );
}

function Builder({ catalogue, first }: { catalogue: Catalogue; first: Force }) {
  const t = useWords();
  const [{ force, size, drafts }, store] = useDraft(`${GAME}.force`, {
    force: first,
    size: "skirmish" as Size,
    // Each faction's force as it was left, so that looking at another loses no work.
    drafts: {} as Record<string, Force>,
  });
  const setForce = (force: Force) => store((old) => ({ ...old, force }));
  const setSize = (size: Size) => store((old) => ({ ...old, size }));
  const [opened, setOpened] = useState(first);
  const review = useAnswer("review", { force, size }).result;

  const readyMade = (faction: string, at: Size) => catalogue.factions[faction]?.[at];
  const isReadyMade = (draft: Force) =>
    SIZES.some((at) => areAlike(draft, readyMade(draft.faction, at)));
  const switchTo = (faction: string) => {
    const draft = drafts[faction];
    store({ force, size, drafts: { ...drafts, [force.faction]: force } });
    setForce((draft && !isReadyMade(draft) ? draft : readyMade(faction, size)) ?? force);
  };
  const resize = (next: Size) => {
    setSize(next);
    if (isReadyMade(force)) setForce(readyMade(force.faction, next) ?? force);
  };
  const keeping = useKeeping({
    game: GAME,
    kind: "force",
    draft: force,
    name: force.name,
    stock: Object.entries(catalogue.factions).flatMap(([faction, forces]) =>
      SIZES.map((at): [string, Force] => [
        `${t(`name-${faction}`)} · ${t(`name-${at}`)}`,
        forces[at],
      ]),
    ),
    onName: (name) => setForce({ ...force, name }),
    onOpen(next, savedAs) {
      setForce(next);
      setOpened(next);
      setSize("full");
      if (attempt(() => localStorage.getItem(sizeKey(savedAs))) === "full") return;
      // Any other opens at the smallest size that holds it, and shows no false fault meanwhile.
      keeping.attempt(ask("review", { force: next }).then(({ size }) => setSize(size)));
    },
  });
  const save = () => {
    attempt(() => localStorage.setItem(sizeKey(force.name.trim()), size));
    keeping.save();
  };
  const roster = useRoster(keeping.open);
  const named = <Id extends string>(value: Id) => ({
    value,
    label: t(`name-${value}`),
    detail: t(`about-${value}`),
  });
  /** A fault's place as the page shows it: the unit's name, and not its index. */
  const placeOf = ({ place }: Refusal) => {
    const profile = review?.profiles[Number(place?.match(/^units\[(\d+)/)?.[1])];
    return profile && nameOf(t, profile);
  };
  const parts = { force, catalogue, onChange: setForce };

  return (
    <main class="page">
      <h1>{t("page-forces")}</h1>
      <div class="panel wn-saving">
        <Keeping keeping={{ ...keeping, save }} isLegal={review?.faults.length === 0}>
          <FileButton onFile={(file) => keeping.attempt(roster.read(file))}>
            {t("import-roster")}
          </FileButton>
          <button
            type="button"
            onClick={() => download(`${force.name || GAME}.json`, JSON.stringify(force, null, 1))}
          >
            {t("export-file")}
          </button>
          <span role="status">{review?.faults.length === 0 && t("legal")}</span>
        </Keeping>
        {review?.faults.map((fault, index) => (
          <Notice key={index} refusal={{ ...fault, place: placeOf(fault) }} game={GAME} />
        ))}
      </div>
      <RosterImport
        roster={roster}
        opened={opened.faction === force.faction ? opened : undefined}
      />
      <Picker legend={t("size")} value={size} options={SIZES.map(named)} onChange={resize} />
      <Picker
        legend={t("faction")}
        value={force.faction}
        options={[
          ...Object.keys(catalogue.factions).map(named),
          ...(!force.faction || drafts[""] ? [{ value: "", label: t("imported") }] : []),
        ]}
        onChange={switchTo}
      />
      <Roster {...parts} profiles={review?.profiles ?? []} slots={review?.slots} />
      <Rack {...parts} own={review?.cyphers} />
    </main>
  );
}
