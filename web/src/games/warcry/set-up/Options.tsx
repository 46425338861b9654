import "../workshop/workshop.css";
import { areAlike } from "../../../ui/alike";
import type { OptionsProps } from "../../../ui/game";
import { BuilderLink } from "../../../ui/keeping";
import { Picker } from "../../../ui/Picker";
import { useOffers } from "../../../ui/saved";
import { useWords } from "../../../ui/words";
import { GAME, useCatalogue } from "../asking";
import { useNames } from "../table/card-facts";
import type { Form, WrittenDeck } from "../types";
import { alignmentOf, opponentFor } from "../workshop/decks";

const DEFAULT_DECKS = ["lantern_watch", "mire_horde"];
const SAME_ALIGNMENT = { id: "invalid-same-alignment", args: {} };

export function Options({ options, onChange, guest }: OptionsProps<Form>) {
  const t = useWords();
  const name = useNames();
  const catalogue = useCatalogue().result;
  const sideOf = (deck?: WrittenDeck) =>
    deck && catalogue ? alignmentOf(deck, catalogue) : "neutral";
  const saved = useOffers<WrittenDeck>(GAME, "deck", {
    option: "decks[0]",
    pack: options.pack,
    options: (deck) => ({ decks: [deck, opponentFor(sideOf(deck))] }),
  });
  if (!catalogue) return null;

  const offered = [
    ...Object.entries(catalogue.decks).map(([value, document]) => ({
      value,
      document,
      label: name(document) || t(`name-${value}`),
      about: t(Object.hasOwn(options.pack?.decks ?? {}, value) ? "pack-term" : `about-${value}`),
      unavailable: null,
    })),
    ...saved.map((offer) => ({ ...offer, about: t("yours") })),
  ].map((one) => ({ ...one, alignment: sideOf(one.document) }));
  const taken = options.alignments_taken ?? [];
  const chosen = options.decks ?? DEFAULT_DECKS;
  const placeOf = (seat: number) => offered.findIndex(({ value }) => areAlike(value, chosen[seat]));

  /** Good fights evil, so the other seat changes deck if it must. */
  const choose = (seat: number, place: number) => {
    const { value: option, alignment = "neutral" } = offered[place] ?? {};
    const clashes = alignment !== "neutral" && offered[placeOf(1 - seat)]?.alignment === alignment;
    const other = clashes ? opponentFor(alignment) : chosen[1 - seat];
    onChange({ ...options, decks: seat === 0 ? [option, other] : [other, option] });
  };

  return (
    <>
      {(guest === undefined ? [0, 1] : [guest]).map((seat) => (
        <div key={seat} class="cry-deck-picker" data-side={seat}>
          <Picker
            legend={t("deck-of", { seat })}
            value={placeOf(seat)}
            options={offered.map(({ label, alignment, about, unavailable }, value) => ({
              value,
              label,
              detail: `${t(`name-${alignment}`)} · ${about}`,
              unavailable: taken.includes(alignment) ? SAME_ALIGNMENT : unavailable,
            }))}
            onChange={(place) => choose(seat, place)}
          />
        </div>
      ))}
      <BuilderLink href={`/${GAME}/decks`}>{t("build-your-own")}</BuilderLink>
    </>
  );
}
