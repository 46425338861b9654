import { areAlike } from "../../../ui/alike";
import { Icon } from "../../../ui/Icon";
import { type Choice, Select } from "../../../ui/Select";
import { isSaved, noLongerSaved, useOffers } from "../../../ui/saved";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { GAME, nameOf } from "../table/view";
import type { Catalogue, Design, GivenPlayer } from "../types";

/** A ready-made AT's id, one of the player's own, or one that a room's host chose. */
export type At = GivenPlayer["ats"][number];

interface Described {
  value: At;
  label: string;
  /** Left out if it cannot be fielded, and then the label says why. */
  design?: Design;
}

/** The ATs that can be chosen, and a description of any that has been. */
export function useStock(catalogue?: Catalogue) {
  const t = useWords();
  const saved = useOffers<Design>(GAME, "at");
  const describe = (value: At): Described => {
    if (!isSaved(value)) {
      const design = typeof value === "string" ? catalogue?.designs[value] : value;
      return { value, design, label: design ? nameOf(t, design) : "" };
    }
    const offer = saved.find(({ label }) => label === value.name);
    if (offer?.document) return { value, design: offer.document, label: value.name };
    const fault = offer?.unavailable;
    const label = fault
      ? `${t("place-before-cause", { place: value.name })} ${t(fault.id, fault.args)}`
      : t(noLongerSaved(value.name).id, { name: value.name });
    return { value, label };
  };
  const values = [...Object.keys(catalogue?.designs ?? {}), ...saved.map(({ value }) => value)];
  const all = values.map(describe);
  const choices = all.map(({ label, design }, index): Choice<number> => [index, label, !design]);
  return { all, choices, describe };
}

export type Stock = ReturnType<typeof useStock>;

interface Props {
  squad: At[];
  stock: Stock;
  onChange: (squad: At[]) => void;
}

/** A guest in a room chooses which ATs to bring. The host has said how many. */
export function Squad({ squad, stock, onChange }: Props) {
  const t = useWords();
  return (
    <fieldset class="panel kj-player" aria-label={t("your-ats")}>
      <b>{t("your-ats")}</b>
      {squad.map((at, place) => {
        const { design, label } = stock.describe(at);
        const known = stock.all.findIndex((each) =>
          isSaved(at) ? areAlike(each.value, at) : areAlike(each.design, design),
        );
        return (
          <div key={place} class="row">
            {design && <Icon {...picture(design.profile)} />}
            <Select
              aria-label={t("numbered-at", { number: place + 1 })}
              value={known}
              options={known < 0 ? [[known, label], ...stock.choices] : stock.choices}
              onChange={(index) => onChange(squad.with(place, stock.all[index]?.value ?? at))}
            />
            <span class="soft">
              {design?.items.map((item) => t(`name-${item}`)).join(t("list-separator"))}
            </span>
          </div>
        );
      })}
    </fieldset>
  );
}
