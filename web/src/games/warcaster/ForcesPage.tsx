import "./pages.css";
import { useState } from "preact/hooks";
import { areAlike } from "../../ui/alike";
import { call, useCall } from "../../ui/api";
import { useDraft } from "../../ui/drafts";
import { FileButton } from "../../ui/FileButton";
import { download, readBase64 } from "../../ui/files";
import { Keeping, useKeeping } from "../../ui/keeping";
import { Notice } from "../../ui/Notice";
import { Picker } from "../../ui/Picker";
import type { Message, Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { Rack, Roster } from "./ForceParts";
import { type Catalogue, type Force, nameOf, type Profile, type Size } from "./view";

const GAME = "warcaster";
const SIZES: Size[] = ["skirmish", "full"];

interface Imported {
  force: Force;
  assumed: Message[];
  unenforced: Message[];
}

export function ForcesPage() {
  const { result, refusal } = useCall<Catalogue>("catalogue", { game: GAME });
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
  const [imported, setImported] = useState<Imported>();
  const review = useCall<{ faults: Refusal[]; profiles: Profile[]; slots?: [number, number] }>(
    "answer",
    {
      game: GAME,
      question: "review",
      query: { force, size },
    },
  ).result;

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
    onOpen(next) {
      setForce(next);
      setOpened(next);
      // It opens at the smallest size that holds it, and shows no false fault meanwhile.
      setSize("full");
      const asked = { game: GAME, question: "review", query: { force: next } };
      keeping.attempt(call<{ size: Size }>("answer", asked).then(({ size }) => setSize(size)));
    },
  });
  const notes = imported && imported.force === opened ? imported : undefined;
  const read = async (file: File) => {
    const query = { data: await readBase64(file) };
    const found = await call<Imported>("answer", { game: GAME, question: "import", query });
    setImported(found);
    keeping.open(found.force);
  };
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
        <Keeping keeping={keeping} isLegal={review?.faults.length === 0}>
          <FileButton onFile={(file) => keeping.attempt(read(file))}>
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
      {notes?.force.faction === force.faction && <Notes imported={notes} />}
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
      <Rack {...parts} />
    </main>
  );
}

function Notes({ imported: { assumed, unenforced } }: { imported: Imported }) {
  const t = useWords();
  const byOwner = new Map<string, unknown[]>();
  for (const { id, args } of unenforced) {
    const owner = String(args.unit ?? t(id === "import-cypher" ? "hand" : "other-rules"));
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), args.name]);
  }
  if (!assumed.length) return null;
  return (
    <div class="wn-cards">
      <section class="panel" data-notes="assumed">
        <h2>{t("assumed")}</h2>
        <ul>
          {assumed.map(({ id, args }, index) => (
            <li key={index}>{t(id, args)}</li>
          ))}
        </ul>
      </section>
      <section class="panel" data-notes="unenforced">
        <h2>{t("unenforced")}</h2>
        <ul>
          {[...byOwner].map(([owner, names]) => (
            <li key={owner}>
              <b>{owner}</b> {names.join(t("list-separator"))}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
