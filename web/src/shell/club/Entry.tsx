import "./club.css";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";

interface Props extends Pick<JSX.InputHTMLAttributes, "class" | "autocapitalize" | "placeholder"> {
  label: string;
  isLabelUnseen?: boolean;
  button: string;
  isPrimary?: boolean;
  /** It is prose, which a keyboard may correct. */
  isProse?: boolean;
  text: string;
  onText: (text: string) => void;
  onSubmit: () => Promise<unknown>;
}

/** One line to type, its button, and the refusal if there is one. */
export function Entry(props: Props) {
  const { label, isLabelUnseen, button, isPrimary, isProse, text, onText, onSubmit, ...rest } =
    props;
  const id = useId();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    setRefusal(null);
    onSubmit().catch((error) => setRefusal(refusalOf(error)));
  };
  return (
    <form class="club club-entry" onSubmit={submit}>
      <label for={id} class={isLabelUnseen ? "unseen" : undefined}>
        {label}
      </label>
      <input
        {...rest}
        id={id}
        value={text}
        autocomplete="off"
        autocorrect={isProse ? "on" : "off"}
        spellcheck={Boolean(isProse)}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
      <button type="submit" class={isPrimary ? "primary" : undefined}>
        {button}
      </button>
      <Notice refusal={refusal} />
    </form>
  );
}
