import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../../ui/words";
import { UnitCard } from "../table/Cards";
import { Portrait } from "../table/Token";
import { INCH, nameOf } from "../table/view";
import type { Profile } from "../types";

interface Props {
  profile: Profile;
  /** After its kind and cost. */
  notes?: (string | false | undefined)[];
  /** Beside its name. */
  control: ComponentChildren;
  /** Under its name, open or not. */
  warning?: ComponentChildren;
  /** Above its card. */
  children?: ComponentChildren;
}

/** To the nearest 10, as bases are sold. */
const millimetres = (length: number) => Math.round((length / INCH) * 2.54) * 10;

/** A unit in a list, which opens to show its card. */
export function UnitRow({ profile, notes = [], control, warning, children, ...marks }: Props) {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const facts = [
    profile.hero && t("name-hero"),
    t(`name-${profile.kind}`) + (profile.size > 1 ? ` ×${profile.size}` : ""),
    t("cost", { cost: profile.cost }),
    ...notes,
  ];
  return (
    <li class="panel wn-unit" {...marks}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Portrait profile={profile} side={0} />
        <b>{nameOf(t, profile)}</b>
        <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
      </button>
      <div class="wn-unit-control">{control}</div>
      {warning}
      {isOpen && (
        <div class="wn-unit-card">
          {children}
          <UnitCard profile={profile} side={0} />
          <small class="soft">{t("base-size", { mm: millimetres(profile.radius * 2) })}</small>
        </div>
      )}
    </li>
  );
}
