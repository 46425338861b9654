/** The mission and the table, as the form offers them and as a room's guest is told of them. */
import { BuilderLink } from "../../../ui/keeping";
import { Picker } from "../../../ui/Picker";
import { usePack } from "../../../ui/packs";
import { isSaved, useOffers } from "../../../ui/saved";
import { Term } from "../../../ui/Term";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { MissionName } from "../table/MissionName";
import { missionText } from "../table/view";
import type { Options as Chosen, MissionSheet } from "../types";

const USUAL = { mission: "signal_line", table: "depot" };

interface Props {
  options: Chosen;
  set: (changes: Chosen) => void;
}

export function MissionPickers({ options, set }: Props) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const { mission = USUAL.mission, table = USUAL.table, size } = options;
  const saved = useOffers<MissionSheet>("warcaster", "mission", {
    option: "mission",
    pack: usePack(),
    options: (mission) => ({ size, mission }),
  });
  if (!catalogue) return null;
  const offers = [
    ...Object.entries(catalogue.missions).map(([id, document]) => ({
      value: id,
      label: t(`name-${id}`),
      document,
    })),
    ...saved,
  ];
  const chosen = offers.find(({ value }) =>
    isSaved(value) && isSaved(mission) ? value.name === mission.name : value === mission,
  );
  return (
    <>
      <Picker<Chosen["mission"]>
        legend={t("mission")}
        value={mission}
        options={offers.map((offer) => ({
          ...offer,
          detail: offer.document && missionText(t, offer.document),
        }))}
        onChange={(mission) => set({ mission })}
      />
      <BuilderLink href="/warcaster/missions">{t("page-missions")}</BuilderLink>
      {!chosen?.document?.terrain && (
        <Picker
          legend={t("table")}
          value={table}
          options={catalogue.tables.map((value) => ({ value, label: t(`name-${value}`) }))}
          onChange={(table) => set({ table })}
        />
      )}
    </>
  );
}

export function MissionTerms({ options }: { options: Chosen }) {
  const t = useWords();
  const missions = useCatalogue().result?.missions;
  const { mission = USUAL.mission, table = USUAL.table } = options;
  const sheet = typeof mission === "string" ? missions?.[mission] : (mission as MissionSheet);
  return (
    <>
      <Term name={t("mission")}>
        <MissionName of={mission} /> <span class="soft">{sheet && missionText(t, sheet)}</span>
      </Term>
      <Term name={t("table")}>
        {sheet?.terrain ? t("own-terrain", { count: sheet.terrain.length }) : t(`name-${table}`)}
      </Term>
    </>
  );
}
