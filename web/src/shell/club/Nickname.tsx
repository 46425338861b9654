import { useState } from "preact/hooks";
import { useWords } from "../../ui/words";
import { quietly, useClub } from "./club";
import { Entry } from "./Entry";

/** It is also saved on leaving the field, since the next press may be on something else. */
export function Nickname() {
  const t = useWords();
  const { nickname = "", rename } = useClub();
  const [typed, setTyped] = useState<string>();
  const [isSaved, setSaved] = useState(false);
  const save = async () => {
    if (typed === undefined) return;
    await rename(typed);
    setTyped((now) => (now === typed ? undefined : now));
    setSaved(true);
  };
  return (
    <div class="stack" onFocusOut={() => save().catch(quietly)}>
      <Entry
        label={t("own-nickname")}
        button={t("save")}
        text={typed ?? nickname}
        onText={setTyped}
        onSubmit={save}
      />
      <small class="soft">
        {t("about-nickname")}{" "}
        <b role="status">{isSaved && typed === undefined && t("nickname-saved")}</b>
      </small>
    </div>
  );
}
