import "../workshop/workshop.css";
import type { OptionsProps } from "../../../ui/game";
import { Icon } from "../../../ui/Icon";
import { BuilderLink } from "../../../ui/keeping";
import { useLook } from "../../../ui/looks";
import { Picker } from "../../../ui/Picker";
import { useOffers } from "../../../ui/saved";
import { Term } from "../../../ui/Term";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { isLatin, KANJI, PIECE_PICTURES } from "../pictures";
import type { Army, Deck, Options as Given } from "../types";
import { useForceNames } from "./force-names";
import { RulesPicker } from "./RulesPicker";

const TERRAIN = ["river", "swamp", "forest"] as const;
const USUAL = "standard";

type Props = OptionsProps<Given & { pack?: unknown }>;

export function Options({ options, onChange, guest }: Props) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const terrain = options.terrain ?? TERRAIN;
  const toggle = (kind: string) =>
    TERRAIN.filter((other) => terrain.includes(other) !== (other === kind));
  const form = { options, onChange, guest };
  const forces = catalogue && (
    <>
      <ForEachSeat {...form} kind="army" option="armies" readyMade={catalogue.armies} />
      <ForEachSeat {...form} kind="deck" option="decks" readyMade={catalogue.decks} />
    </>
  );
  if (guest !== undefined) return forces;
  return (
    <>
      <RulesPicker
        legend={t("rule-set")}
        value={options.rules ?? "one_hit"}
        onChange={(rules) => onChange({ ...options, rules })}
      />
      <fieldset class="picker">
        <legend>{t("terrain")}</legend>
        {TERRAIN.map((kind) => (
          <label key={kind} class="sh-tick">
            <input
              type="checkbox"
              checked={terrain.includes(kind)}
              onChange={() => onChange({ ...options, terrain: toggle(kind) })}
            />
            <b>{t(`name-${kind}`)}</b>
          </label>
        ))}
      </fieldset>
      {forces}
    </>
  );
}

export function Terms({ options }: { options: Given }) {
  const t = useWords();
  const { rules = "one_hit", terrain = TERRAIN } = options;
  const kinds = terrain.map((kind) => t(`name-${kind}`));
  return (
    <>
      <Term name={t("rule-set")}>
        {t(`rules-${rules}`)} <span class="soft">{t(`about-rules-${rules}`)}</span>
      </Term>
      <Term name={t("terrain")}>{kinds.join(t("list-separator")) || t("none")}</Term>
    </>
  );
}

interface ForEachSeatProps extends Props {
  kind: "army" | "deck";
  option: "armies" | "decks";
  readyMade: Record<string, Army | Deck>;
}

function ForEachSeat({ options, onChange, guest, kind, option, readyMade }: ForEachSeatProps) {
  const t = useWords();
  const saved = useOffers<Army | Deck>("saihai", kind, {
    option: `${option}[0]`,
    pack: options.pack,
    options: (document) => ({ [option]: [document, USUAL] }),
  });
  const { nameOf, isPacked } = useForceNames(kind);
  const chosen = options[option] ?? [USUAL, USUAL];
  const offers = [
    ...Object.entries(readyMade).map(([name, document]) => ({
      value: name,
      label: nameOf(name),
      detail: backRow(document) || t(isPacked(name) ? "pack-term" : `about-deck-${name}`),
    })),
    ...saved.map((offer) => ({ ...offer, detail: offer.document && backRow(offer.document) })),
  ];
  return (
    <>
      {chosen.map(
        (value, seat) =>
          seat === (guest ?? seat) && (
            <div key={seat} class="sh-forces" data-side={seat} data-kind={kind}>
              <Picker
                legend={t(`${kind}-of`, { seat })}
                value={value}
                options={offers}
                onChange={(other) => onChange({ ...options, [option]: chosen.with(seat, other) })}
              />
            </div>
          ),
      )}
      <BuilderLink href={`/saihai/${kind}`}>{t(`page-${kind}`)}</BuilderLink>
    </>
  );
}

const backRow = (document: Army | Deck) =>
  "back" in document && document.back.map((piece, file) => <Mark key={file} piece={piece} />);

function Mark({ piece }: { piece: string }) {
  const t = useWords();
  const hasOwnPicture = Boolean(useLook(piece)?.picture);
  if (!piece) return <>・</>;
  const kanji = hasOwnPicture || isLatin(t(`name-${piece}`)) ? undefined : KANJI[piece];
  return <>{kanji ?? <Icon of={piece} path={PIECE_PICTURES[piece]} />}</>;
}
