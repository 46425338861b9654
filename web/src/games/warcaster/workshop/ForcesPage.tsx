import "./workshop.css";
import { useState } from "preact/hooks";
import { areAlike } from "../../../ui/alike";
import { useDraft } from "../../../ui/drafts";
import { FileButton } from "../../../ui/FileButton";
import { download } from "../../../ui/files";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Notice } from "../../../ui/Notice";
import { attempt } from "../../../ui/preferences";
import { type Choice, Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { ask, useAnswer, useCatalogue } from "../asking";
import type { Catalogue, Force, Found, View } from "../types";
import { Bench } from "./Bench";
import { MatchOffer, RosterImport, useRoster } from "./RosterImport";

const GAME = "warcaster";
type Size = View["size"];
/** The sizes whose ready-made forces are offered by name. */
const STOCK: Size[] = ["starter", "skirmish", "full"];
/** A force has no size of its own, so the one at which it was saved is remembered by name. */
const sizeKey = (name: string) => `gunbai.${GAME}.size.${name}`;

export function ForcesPage() {
  const { result, refusal } = useCatalogue();
  const first = result && Object.values(result.factions)[0]?.ready_made.skirmish;
  return first ? <Builder catalogue={result} first={first} /> : <Notice refusal={refusal} />;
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

  const sizes = Object.keys(catalogue.sizes) as Size[];
  const readyMade = (faction: string, at: Size) => catalogue.factions[faction]?.ready_made[at];
  const isReadyMade = (draft: Force) =>
    sizes.some((at) => areAlike(draft, readyMade(draft.faction, at)));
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
    stock: Object.keys(catalogue.factions).flatMap((faction) =>
      STOCK.map((at): [string, Force] => [
        `${t(`name-${faction}`)} · ${t(`name-${at}`)}`,
        readyMade(faction, at) ?? first,
      ]),
    ),
    onName: (name) => setForce({ ...force, name }),
    onOpen(next, savedAs) {
      setForce(next);
      setOpened(next);
      setSize("full");
      const stored = attempt(() => localStorage.getItem(sizeKey(savedAs)));
      const savedAt = sizes.find((each) => each === stored);
      if (savedAt) return setSize(savedAt);
      // Any other opens at the smallest size that holds it, and shows no false fault meanwhile.
      keeping.attempt(ask("review", { force: next }).then(({ size }) => setSize(size)));
    },
  });
  const save = () => {
    attempt(() => localStorage.setItem(sizeKey(force.name.trim()), size));
    keeping.save();
  };
  const roster = useRoster(keeping.open);
  const match = (found: Found) => {
    roster.setForces([found]);
    setForce(found.force);
    setOpened(found.force);
  };
  const factions = [
    ...Object.entries(catalogue.factions).map(
      ([id, { published }]): Choice<string> => [
        id,
        published ? t(`name-${id}`) : t("house-faction", { faction: id }),
      ],
    ),
    ...(!force.faction || drafts[""] ? [["", t("imported")] satisfies Choice<string>] : []),
  ];
  const matched = review?.matched;

  return (
    <main class="page wn-builder">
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
        </Keeping>
        <div class="wn-terms">
          <label>
            <b>{t("faction")}</b>
            <Select value={force.faction ?? ""} options={factions} onChange={switchTo} />
          </label>
          <label>
            <b>{t("force-size")}</b>
            <Select
              value={size}
              options={sizes.map((id) => [
                id,
                t("size-offer", { size: id, about: t(`about-${id}`) }),
              ])}
              onChange={resize}
            />
          </label>
        </div>
      </div>
      {matched && <MatchOffer onMatch={() => match(matched)} />}
      <RosterImport
        roster={roster}
        opened={opened.faction === force.faction ? opened : undefined}
      />
      <Bench
        {...{ force, catalogue, review }}
        faction={catalogue.factions[force.faction]}
        limits={catalogue.sizes[size]}
        onChange={setForce}
      />
    </main>
  );
}
