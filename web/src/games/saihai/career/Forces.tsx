/** The career's one army and one deck, edited within what is owned. */
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { type Rules, RulesPicker } from "../set-up/RulesPicker";
import { ARMY } from "../workshop/ArmyEditor";
import { DECK } from "../workshop/DeckEditor";
import type { Force } from "../workshop/Workshop";
import { GAME } from "./calls";
import type { Drafting } from "./drafting";
import { HOME, type PartProps } from "./parts";

export const OwnArmy = (props: PartProps) => (
  <Editing {...props} {...ARMY} {...props.drafts.army} kept={props.camp.army} />
);

export const OwnDeck = (props: PartProps) => (
  <Editing {...props} {...DECK} {...props.drafts.deck} kept={props.camp.deck} />
);

function Editing<Draft>(props: PartProps & Force<Draft> & Drafting<Draft> & { kept: Draft }) {
  const t = useWords();
  const { camp, catalogue, kind, kept, changed, change, total, faults, Editor } = props;
  const [rules, setRules] = useState<Rules>("one_hit");
  const draft = changed ?? kept;

  return (
    <div class="page sh-workshop">
      <div class="panel sh-verdict">
        <div class="row">
          <b class="sh-total" role="status" data-faulty={faults.length > 0}>
            {t(`total-${kind}`, { total, limit: props.limit(catalogue) })}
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
      <Editor {...{ draft, catalogue, rules }} setDraft={change} owned={camp.owned} />
      <RulesPicker value={rules} onChange={setRules} />
    </div>
  );
}
