/** The deck builder: every card on one side, and the deck in hand on the other. */
import "./workshop.css";
import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../../../ui/drafts";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Notice } from "../../../ui/Notice";
import { usePack } from "../../../ui/packs";
import { useWords } from "../../../ui/words";
import { GAME, useAnswer, useCatalogue } from "../asking";
import { FacesContext, useNames } from "../table/card-facts";
import type { WrittenDeck } from "../types";
import { DeckPanel } from "./DeckPanel";
import { DeckText } from "./DeckText";
import { type Editing, EMPTY_DECK, hasSameCards, sizesOf, withOwnCards } from "./decks";
import { useCorrecting, useLists } from "./lists";
import { OwnCards } from "./OwnCards";
import { PlayButton } from "./PlayButton";
import { Pool } from "./Pool";

export function Builder() {
  const t = useWords();
  const { result: catalogue, refusal } = useCatalogue();
  const lists = useLists();
  const nameOf = useNames();
  const [draft, setDraft] = useDraft(GAME, EMPTY_DECK);
  const [isDeckShown, showDeck] = useState(false);

  const packed = Object.entries((usePack()?.cards ?? {}) as WrittenDeck["cards"]);
  const added = packed.filter(([id]) => catalogue && !Object.hasOwn(catalogue.cards, id));
  const own = { ...draft.cards, ...lists.cards, ...Object.fromEntries(added) };
  const ownFaces = useAnswer("faces", { version: 1, cards: sorted(own) }).result;
  const faces = useMemo(() => ({ ...catalogue?.cards, ...ownFaces }), [catalogue, ownFaces]);
  const editing: Editing = {
    deck: withOwnCards(draft, own),
    onChange: (deck) => setDraft(withOwnCards(deck, { ...deck.cards, ...own })),
  };
  const readyMade = Object.values(catalogue?.decks ?? {}).map((one): [string, WrittenDeck] => [
    nameOf(one),
    { ...EMPTY_DECK, name: nameOf(one), army: one.army, actions: one.actions },
  ]);
  const keeping = useKeeping({
    game: GAME,
    kind: "deck",
    draft: editing.deck,
    name: draft.name ?? "",
    stock: [[t("empty-deck"), EMPTY_DECK], ...readyMade],
    onName: (name) => editing.onChange({ ...editing.deck, name: name || undefined }),
    onOpen: editing.onChange,
    isSame: hasSameCards,
  });
  useCorrecting(keeping.shelf, lists, keeping.attempt);

  return (
    <main class="page cry-builder" data-deck-shown={isDeckShown}>
      <h1>{t("page-decks")}</h1>
      <Notice refusal={refusal} />
      <div class="cry-tabs">
        <button type="button" aria-pressed={!isDeckShown} onClick={() => showDeck(false)}>
          {t("cards")}
        </button>
        <button type="button" aria-pressed={isDeckShown} onClick={() => showDeck(true)}>
          {t("deck-sizes", sizesOf(draft))}
        </button>
      </div>
      {catalogue && (
        <FacesContext.Provider value={faces}>
          <Pool {...editing} lists={lists} />
          <div class="cry-side">
            <section class="panel">
              <Keeping keeping={keeping}>
                <PlayButton deck={editing.deck} catalogue={catalogue} attempt={keeping.attempt} />
              </Keeping>
            </section>
            <DeckText deck={editing.deck} own={own} onOpen={keeping.open} />
            <OwnCards lists={lists} />
            <DeckPanel {...editing} />
          </div>
        </FacesContext.Provider>
      )}
    </main>
  );
}

/** So that the same cards make the same request, whichever of them the deck holds. */
const sorted = (cards: WrittenDeck["cards"]) =>
  Object.fromEntries(Object.entries(cards).sort(([a], [b]) => (a < b ? -1 : 1)));
