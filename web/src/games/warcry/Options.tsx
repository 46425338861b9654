import "./builder.css";
import { areAlike } from "../../ui/alike";
import { useShelf } from "../../ui/api";
import type { OptionsProps } from "../../ui/game";
import { BuilderLink } from "../../ui/keeping";
import { Picker } from "../../ui/Picker";
import { useWords } from "../../ui/words";
import { GAME, useCatalogue, useNames } from "./cards";
import { alignmentOf, opponentFor } from "./decks";
import type { DeckList } from "./view";

const DEFAULT_DECKS = ["lantern_watch", "mire_horde"];

export function Options({ options, onChange, guest }: OptionsProps) {
  const t = useWords();
  const name = useNames();
  const catalogue = useCatalogue().result;
  const saved = useShelf<DeckList>(GAME, "deck").items ?? [];
  if (!catalogue) return null;

  const offered = [
    ...Object.entries(catalogue.decks).map(([id, deck]) => {
      return { option: id, deck, label: name(deck), about: t(`about-${id}`) };
    }),
    ...saved
      .filter(({ fault }) => !fault)
      .map(({ name: label, document: deck }) => ({ option: deck, deck, label, about: t("yours") })),
  ].map((one) => ({ ...one, alignment: alignmentOf(one.deck, catalogue) }));
  const chosen = (options.decks as unknown[] | undefined) ?? DEFAULT_DECKS;
  const placeOf = (seat: number) =>
    offered.findIndex(({ option }) => areAlike(option, chosen[seat]));

  /** Good fights evil, so the other seat changes deck if it must. */
  const choose = (seat: number, place: number) => {
    const { option, alignment = "neutral" } = offered[place] ?? {};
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
            options={offered.map(({ label, alignment, about }, value) => ({
              value,
              label,
              detail: `${t(`name-${alignment}`)} · ${about}`,
            }))}
            onChange={(place) => choose(seat, place)}
          />
        </div>
      ))}
      <BuilderLink href={`/${GAME}/decks`}>{t("build-your-own")}</BuilderLink>
    </>
  );
}
