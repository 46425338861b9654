/** Lets the owner of a list give one of its cards abilities from the vocabulary. */
import "./composer.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import { Notice } from "../../../ui/Notice";
import type { Refusal } from "../../../ui/protocol";
import { useWords, type Words } from "../../../ui/words";
import { ask, useAnswer } from "../asking";
import { CardFace } from "../table/Cards";
import { useFaces, useNames } from "../table/card-facts";
import type { CardSpec, Flaw } from "../types";
import { Abilities } from "./Fields";
import { tagsOf } from "./filters";
import { keepComposition, type Lists } from "./lists";

interface Props {
  id: string;
  lists: Lists;
  onClose: () => void;
}

export function Composer(props: Props) {
  const card = props.lists.read[props.id];
  return card ? <Dialog {...props} card={card} /> : null;
}

function Dialog({ id, lists, onClose, card }: Props & { card: CardSpec }) {
  const t = useWords();
  const faces = useFaces();
  const title = t("compose-card", { name: useNames()(card) });
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isKept = Object.hasOwn(lists.composed, id);
  const [draft, setDraft] = useState<unknown[] | undefined>(
    isKept ? lists.composed[id]?.abilities : undefined,
  );
  const [failure, setFailure] = useState<Refusal>();
  const form = useAnswer("ability_form", {}).result;
  const { result: trial, refusal } = useAnswer("try_abilities", { card, abilities: draft });

  const finish = (work: Promise<unknown>) =>
    work.then(onClose, (error) => setFailure(refusalOf(error)));
  // Tried once more, since the answer on show may be to an earlier draft.
  const keep = () =>
    ask("try_abilities", { card, abilities: draft }).then(
      ({ flaw, wording, abilities }) =>
        flaw ? undefined : finish(keepComposition(lists, id, { wording, abilities })),
      (error) => setFailure(refusalOf(error)),
    );

  return (
    <dialog ref={dialog} class="cry-composer" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div class="cry-composed">
        <p class="cry-printed">
          <b>{t("printed-text")}</b> {trial?.wording}
        </p>
        <div aria-live="polite">
          {trial?.face && <CardFace id={id} face={trial.face} />}
          {trial?.flaw && <p class="notice">{inWords(t, trial.flaw)}</p>}
        </div>
      </div>
      <div class="cry-form">
        <p class="soft">
          {t(isKept && !Object.hasOwn(lists.amended, id) ? "compose-reworded" : "compose-help")}
        </p>
        {form && trial && (
          <Abilities
            form={form}
            tags={tagsOf(faces)}
            flawed={trial.flaw?.place ?? ""}
            abilities={draft ?? trial.abilities}
            onChange={setDraft}
          />
        )}
      </div>
      <div class="row">
        <Notice refusal={failure ?? refusal} />
        {isKept && (
          <button type="button" onClick={() => finish(keepComposition(lists, id))}>
            {t("compose-forget")}
          </button>
        )}
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="primary" disabled={!trial?.face} onClick={keep}>
          {t("compose-keep")}
        </button>
      </div>
    </dialog>
  );
}

function inWords(t: Words, { place, message }: Flaw) {
  const steps = [...place.matchAll(/([a-z_]+)(?:\[(\d+)\])?/g)].map(([, key, index]) => {
    const field = t(`key-${key}`);
    return index ? t("compose-numbered", { field, number: Number(index) + 1 }) : field;
  });
  return t("compose-flaw", { place: steps.join(" › "), cause: message });
}
