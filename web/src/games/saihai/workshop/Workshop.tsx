/** What the two editors share: a draft that the engine reviews as it changes, and the shelf. */
import "./workshop.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../../../ui/api";
import { useDraft } from "../../../ui/drafts";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Notice } from "../../../ui/Notice";
import { Picker } from "../../../ui/Picker";
import type { Refusal } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { type Catalogue, RULE_SETS, type Rules } from "../table/view";

export interface Bench<Draft> {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  catalogue: Catalogue;
  rules: Rules;
  /** How many the career owns of each piece or card that it must own to use. */
  owned?: Record<string, number>;
}

interface Props<Draft> {
  kind: "army" | "deck";
  readyMade: (catalogue: Catalogue) => Record<string, Draft>;
  limit: (catalogue: Catalogue) => number;
  children: (bench: Bench<Draft>) => ComponentChildren;
}

export function Workshop<Draft extends object>(props: Props<Draft>) {
  const t = useWords();
  const { result: catalogue, refusal } = useCall<Catalogue>("catalogue", { game: "saihai" });
  const first = catalogue && props.readyMade(catalogue).standard;
  return (
    <main class="page sh-workshop">
      <h1>{t(`page-${props.kind}`)}</h1>
      <Notice refusal={refusal} />
      {catalogue && first && <Editing {...props} catalogue={catalogue} first={first} />}
    </main>
  );
}

function Editing<Draft extends object>(
  props: Props<Draft> & { catalogue: Catalogue; first: Draft },
) {
  const t = useWords();
  const { kind, catalogue } = props;
  const [{ draft, name }, store] = useDraft(`saihai.${kind}`, { draft: props.first, name: "" });
  const setDraft = (draft: Draft) => store({ draft, name });
  const [rules, setRules] = useState<Rules>("one_hit");
  const query = { game: "saihai", question: kind, query: draft };
  const review = useCall<{ total: number; faults: Refusal[] }>("answer", query);
  const { total = 0, faults = [] } = review.result ?? {};
  const keeping = useKeeping({
    game: "saihai",
    kind,
    draft,
    name,
    stock: Object.entries(props.readyMade(catalogue)).map(([id, one]) => [t(`${kind}-${id}`), one]),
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
      <Picker
        legend={t("show-text-for")}
        value={rules}
        options={RULE_SETS.map((value) => ({ value, label: t(`rules-${value}`) }))}
        onChange={setRules}
      />
      {props.children({ draft, setDraft, catalogue, rules })}
    </>
  );
}
