import type { OptionsProps } from "../../../ui/game";
import { BuilderLink } from "../../../ui/keeping";
import { Picker } from "../../../ui/Picker";
import { useOffers } from "../../../ui/saved";
import { Term } from "../../../ui/Term";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import type { Options as Chosen, Force } from "../types";
import { MissionPickers, MissionTerms } from "./Missions";

const DEFAULTS = { size: "skirmish" } as const;
type Size = NonNullable<Chosen["size"]>;
const USUAL_FORCES = ["lantern", "ashwind"];

export function Options({ options, onChange, guest }: OptionsProps<Chosen>) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const { size, mission, table } = { ...DEFAULTS, ...options };
  const saved = useOffers<Force>("warcaster", "force", {
    option: "forces[0]",
    pack: options.pack,
    options: (force) => ({ size, forces: [force, USUAL_FORCES[1]] }),
  });
  if (!catalogue) return null;
  const forces: NonNullable<Chosen["forces"]> = options.forces ?? USUAL_FORCES;
  const set = (changes: Chosen) => onChange({ ...options, ...changes });
  const named = <Id extends string>(value: Id) => ({ value, label: t(`name-${value}`) });
  const described = <Id extends string>(value: Id) => ({
    ...named(value),
    detail: t(`about-${value}`),
  });
  const check = (id: string, isOn: boolean, changes: Chosen) => (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => set(changes)} /> {t(`option-${id}`)}
    </label>
  );
  const forcePickers = (
    <>
      {forces.map(
        (force, seat) =>
          seat === (guest ?? seat) && (
            <div key={seat} data-side={seat} data-force={seat}>
              <Picker
                legend={t("force-of", { seat })}
                value={force}
                options={[...Object.keys(catalogue.factions).map(described), ...saved]}
                onChange={(chosen) => set({ forces: forces.with(seat, chosen) })}
              />
            </div>
          ),
      )}
      <BuilderLink href="/warcaster/forces">{t("page-forces")}</BuilderLink>
    </>
  );
  if (guest !== undefined) return forcePickers;
  return (
    <>
      <Picker
        legend={t("size")}
        value={size}
        options={(Object.keys(catalogue.sizes) as Size[]).map(described)}
        onChange={(size) => onChange({ size, forces, mission, table })}
      />
      {forcePickers}
      <MissionPickers options={options} set={set} />
      {size === "full" ? (
        check("secondaries", !!options.secondaries, { secondaries: !options.secondaries })
      ) : (
        <>
          {check("mercy", !!options.mercy, { mercy: !options.mercy })}
          {check("short", options.rounds === 2, { rounds: options.rounds === 2 ? 3 : 2 })}
        </>
      )}
    </>
  );
}

export function Terms({ options }: { options: Chosen }) {
  const t = useWords();
  const { size } = { ...DEFAULTS, ...options };
  const { mercy, secondaries, rounds } = options;
  const extras = Object.entries({ mercy, secondaries, short: rounds === 2 });
  return (
    <>
      <Term name={t("size")}>
        {t(`name-${size}`)} <span class="soft">{t(`about-${size}`)}</span>
        {extras.map(([id, isOn]) => Boolean(isOn) && <div key={id}>{t(`option-${id}`)}</div>)}
      </Term>
      <MissionTerms options={options} />
    </>
  );
}
