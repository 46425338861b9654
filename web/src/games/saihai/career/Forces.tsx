/** The career's one army and one deck, edited within what is owned. */
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Notice } from "../../../ui/Notice";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { RULE_SETS, type Rules } from "../table/view";
import { LineUp } from "../workshop/ArmyEditor";
import { CardList } from "../workshop/DeckEditor";
import type { Bench } from "../workshop/Workshop";
import { GAME, HOME, type PartProps } from "./camp";
import type { Drafting } from "./drafting";

export function OwnArmy(props: PartProps) {
  const { camp, catalogue } = props;
  return (
    <Editing
      {...props}
      kind="army"
      kept={camp.army}
      drafting={props.drafts.army}
      limit={catalogue.budget}
      Editor={LineUp}
    />
  );
}

export function OwnDeck(props: PartProps) {
  const { camp, catalogue } = props;
  return (
    <Editing
      {...props}
      kind="deck"
      kept={camp.deck}
      drafting={props.drafts.deck}
      limit={catalogue.deck_size}
      Editor={CardList}
    />
  );
}

interface Props<Draft> extends PartProps {
  kind: "army" | "deck";
  kept: Draft;
  drafting: Drafting<Draft>;
  limit: number;
  Editor: ComponentType<Bench<Draft>>;
}

function Editing<Draft extends object>({
  camp,
  catalogue,
  kind,
  kept,
  drafting: { changed, change, total, faults },
  limit,
  Editor,
}: Props<Draft>) {
  const t = useWords();
  const [rules, setRules] = useState<Rules>("one_hit");
  const draft = changed ?? kept;

  return (
    <div class="page sh-workshop">
      <div class="panel sh-verdict">
        <div class="row">
          <b class="sh-total" role="status" data-faulty={faults.length > 0}>
            {t(`total-${kind}`, { total, limit })}
          </b>
          <span class="soft">{t(changed ? "not-saved-yet" : "in-use")}</span>
          {changed && faults.length > 0 && (
            <button type="button" onClick={() => change(null)}>
              {t("discard")}
            </button>
          )}
        </div>
        {faults.map((fault) => (
          <Notice key={fault.place} refusal={{ ...fault, place: "" }} game={GAME} />
        ))}
      </div>
      <p class="soft">
        {t("only-what-is-owned")} <Link href={`${HOME}/recruiting`}>{t("part-recruiting")}</Link>
      </p>
      <Editor
        draft={draft}
        setDraft={change}
        catalogue={catalogue}
        rules={rules}
        owned={camp.owned}
      />
      <Picker
        legend={t("show-text-for")}
        value={rules}
        options={RULE_SETS.map((value) => ({ value, label: t(`rules-${value}`) }))}
        onChange={setRules}
      />
    </div>
  );
}
