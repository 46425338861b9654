import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import type { FieldProps } from "./context";

const MOST_FOUND = 24;
const KANJI = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,2}$/u;

/** Those in which a word is what was typed come first, then those in which one begins so. */
function search(icons: string[], typed: string) {
  const words = typed
    .normalize("NFKC")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  if (!words) return KANJI.test(typed.trim()) ? [typed.trim()] : [];
  const rank = (icon: string) =>
    [`-${words[0]}-`, `-${words[0]}`, ""].findIndex((part) => `-${icon}-`.includes(part));
  return icons
    .filter((icon) => words.every((word) => icon.includes(word)))
    .sort((one, other) => rank(one) - rank(other) || one.length - other.length)
    .slice(0, MOST_FOUND);
}

export function PicturePicker({ value, onChange, icons }: FieldProps & { icons: string[] }) {
  const t = useWords();
  const [typed, setTyped] = useState("");
  const found = search(icons, typed);
  const chosen = typeof value === "string" ? value : undefined;
  return (
    <>
      <div class="field-line">
        <input
          type="search"
          aria-label={t("form-find-picture")}
          placeholder={t("form-picture-example")}
          autocapitalize="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {chosen && (
          <button
            type="button"
            title={chosen}
            aria-label={t("form-remove", { label: chosen })}
            onClick={() => onChange(undefined)}
          >
            <Icon own={chosen} /> ×
          </button>
        )}
      </div>
      {typed.trim() && !found.length && <small role="status">{t("form-no-picture")}</small>}
      <div class="pictures">
        {found.map((picture) => (
          <button
            key={picture}
            type="button"
            title={picture}
            aria-label={picture}
            aria-pressed={picture === chosen}
            onClick={() => onChange(picture)}
          >
            <Icon own={picture} />
          </button>
        ))}
      </div>
    </>
  );
}
