/** The career's one army and one deck, edited within what is owned. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { call, refusalOf } from "../../../ui/api";
import { Notice } from "../../../ui/Notice";
import { Picker } from "../../../ui/Picker";
import type { Refusal } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { LineUp } from "../ArmyEditor";
import { CardList } from "../DeckEditor";
import { RULE_SETS, type Rules } from "../view";
import type { Bench } from "../Workshop";
import { GAME, HOME, type PartProps } from "./camp";

export function OwnArmy(props: PartProps) {
  const { camp, catalogue } = props;
  return (
    <Editing {...props} kind="army" kept={camp.army} limit={catalogue.budget} Editor={LineUp} />
  );
}

export function OwnDeck(props: PartProps) {
  const { camp, catalogue } = props;
  return (
    <Editing
      {...props}
      kind="deck"
      kept={camp.deck}
      limit={catalogue.deck_size}
      Editor={CardList}
    />
  );
}

interface Review<Draft> {
  draft: Draft;
  total: number;
  faults: Refusal[];
  isSent?: boolean;
}

interface Props<Draft> extends PartProps {
  kind: "army" | "deck";
  kept: Draft;
  limit: number;
  Editor: ComponentType<Bench<Draft>>;
}

function Editing<Draft extends object>({
  camp,
  catalogue,
  orders,
  kind,
  kept,
  limit,
  Editor,
}: Props<Draft>) {
  const t = useWords();
  const [changed, setDraft] = useState<Draft | null>(null);
  const [rules, setRules] = useState<Rules>("one_hit");
  const draft = changed ?? kept;
  const [review, setReview] = useState<Review<Draft>>();
  const { total = 0, faults = [] } = review ?? {};

  useEffect(() => {
    let wanted = true;
    call<Review<Draft>>("career_answer", { game: GAME, question: kind, query: draft }).then(
      (answer) => wanted && setReview({ ...answer, draft }),
      (error) => orders.setRefusal(refusalOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [draft, kind]);

  // A change is saved as soon as it is found legal.
  useEffect(() => {
    if (!review || review.draft !== changed || review.isSent || faults.length || orders.isBusy)
      return;
    setReview({ ...review, isSent: true });
    orders
      .request("career_order", { order: kind, query: changed }, 0)
      .then((isDone) => isDone && setDraft((latest) => (latest === changed ? null : latest)));
  }, [review, changed, orders.isBusy]);

  return (
    <div class="page sh-workshop">
      <div class="panel sh-verdict">
        <div class="row">
          <b class="sh-total" role="status" data-faulty={faults.length > 0}>
            {t(`total-${kind}`, { total, limit })}
          </b>
          <span class="soft">{t(changed ? "not-saved-yet" : "in-use")}</span>
          {changed && faults.length > 0 && (
            <button type="button" onClick={() => setDraft(null)}>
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
        setDraft={setDraft}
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
