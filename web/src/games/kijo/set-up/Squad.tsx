import { areAlike } from "../../../ui/alike";
import { Icon } from "../../../ui/Icon";
import { isSaved, noLongerSaved, type Saved, useOffers } from "../../../ui/saved";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { GAME, nameOf } from "../table/view";
import type { Catalogue, Design } from "../types";

/** A ready-made AT's id, one of the player's own, or one that a room's host chose. */
export type At = string | Saved | Design;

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
  return { all: values.map(describe), describe };
}

export type Stock = ReturnType<typeof useStock>;

export const choicesOf = (stock: Stock) =>
  stock.all.map(({ label, design }, index) => (
    <option key={index} value={index} disabled={!design}>
      {label}
    </option>
  ));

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
        const bring = (index: number) => onChange(squad.with(place, stock.all[index]?.value ?? at));
        return (
          <div key={place} class="row">
            {design && <Icon path={picture(design.profile)} />}
            <select
              aria-label={t("numbered-at", { number: place + 1 })}
              value={known}
              onChange={({ currentTarget }) => bring(Number(currentTarget.value))}
            >
              {known < 0 && <option value={known}>{label}</option>}
              {choicesOf(stock)}
            </select>
            <span class="soft">
              {design?.items.map((item) => t(`name-${item}`)).join(t("list-separator"))}
            </span>
          </div>
        );
      })}
    </fieldset>
  );
}
