import { useWords } from "../../../ui/words";
import { OrderFace } from "../table/Cards";
import type { Deck } from "../types";
import { type Bench, type Force, workshopOf } from "./Workshop";

export const DECK: Force<Deck> = {
  kind: "deck",
  readyMade: ({ decks }) => decks,
  limit: ({ deck_size }) => deck_size,
  Editor: CardList,
};

function CardList({ draft, setDraft, catalogue, rules, owned = {} }: Bench<Deck>) {
  const t = useWords();
  const reference = catalogue[rules];
  return (
    <ul class="sh-card-list">
      {Object.entries(reference.cards).map(([card, { limit }]) => {
        const copies = draft.cards[card] ?? 0;
        if (owned[card] === 0 && copies === 0) return null;
        const most = Math.min(limit, owned[card] ?? limit);
        const step = (id: string, sign: string, to: number, disabled: boolean) => (
          <button
            type="button"
            aria-label={t(id, { card })}
            disabled={disabled}
            onClick={() => setDraft({ ...draft, cards: { ...draft.cards, [card]: to } })}
          >
            {sign}
          </button>
        );
        return (
          <li key={card} class="sh-order" data-in-deck={copies > 0} data-faulty={copies > most}>
            <OrderFace card={card} reference={reference} />
            <span class="sh-stepper">
              <small class="soft">{t("copies-limit", { limit })}</small>
              {card in owned && <span class="tag">{t("owned", { count: owned[card] })}</span>}
              {step("remove-card", "−", copies - 1, copies === 0)}
              <b>{copies}</b>
              {/* One too many can be added, so that the engine can say why it is too many. */}
              {step("add-card", "+", copies + 1, copies > most)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export const DeckWorkshop = workshopOf(DECK);
