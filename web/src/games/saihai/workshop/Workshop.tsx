/** What the two editors share: a draft that the engine reviews as it changes, and the shelf. */
import "./workshop.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../../../ui/drafts";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { useAnswer, useCatalogue } from "../asking";
import { useForceNames } from "../set-up/force-names";
import { type Rules, RulesPicker } from "../set-up/RulesPicker";
import type { Army, Catalogue, Deck, Shelves } from "../types";

export interface Bench<Draft> {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  catalogue: Catalogue;
  rules: Rules;
  /** How many the career owns of each piece or card that it must own to use. */
  owned?: Record<string, number>;
}

/** An army or a deck, as a thing to edit. */
export interface Force<Draft> {
  kind: keyof Shelves;
  readyMade: (catalogue: Catalogue) => Record<string, Draft>;
  limit: (catalogue: Catalogue) => number;
  Editor: ComponentType<Bench<Draft>>;
}

export function workshopOf<Draft extends Army | Deck>(force: Force<Draft>) {
  return function Workshop() {
    const t = useWords();
    const { result: catalogue, refusal } = useCatalogue();
    const first = catalogue && force.readyMade(catalogue).standard;
    return (
      <main class="page sh-workshop">
        <h1>{t(`page-${force.kind}`)}</h1>
        <Notice refusal={refusal} />
        {catalogue && first && <Editing {...force} catalogue={catalogue} first={first} />}
      </main>
    );
  };
}

function Editing<Draft extends Army | Deck>(
  props: Force<Draft> & { catalogue: Catalogue; first: Draft },
) {
  const t = useWords();
  const { kind, catalogue, Editor } = props;
  const [{ draft, name }, store] = useDraft(`saihai.${kind}`, { draft: props.first, name: "" });
  const setDraft = (draft: Draft) => store({ draft, name });
  const [rules, setRules] = useState<Rules>("one_hit");
  const review = useAnswer(kind, draft);
  const { total = 0, faults = [] } = review.result ?? {};
  const { nameOf } = useForceNames(kind);
  const keeping = useKeeping({
    game: "saihai",
    kind,
    draft,
    name,
    stock: Object.entries(props.readyMade(catalogue)).map(([id, one]) => [nameOf(id), one]),
    onName: (name) => store({ draft, name }),
    onOpen: (draft, name) => store({ draft, name }),
  });

  return (
    <>
      <div class="panel sh-verdict">
        <Keeping keeping={keeping} isLegal={faults.length === 0}>
          <b class="sh-total" role="status" data-faulty={faults.length > 0}>
            {t(`total-${kind}`, { total, limit: props.limit(catalogue) })}
          </b>
        </Keeping>
        {faults.map((fault) => (
          <Notice key={fault.place} refusal={{ ...fault, place: "", rule: kind }} game="saihai" />
        ))}
        <Notice refusal={review.refusal} />
      </div>
      <RulesPicker value={rules} onChange={setRules} />
      <Editor {...{ draft, setDraft, catalogue, rules }} />
    </>
  );
}
