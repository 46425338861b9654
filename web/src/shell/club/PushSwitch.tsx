import { useContext, useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { LanguageContext, useWords } from "../../ui/words";
import { quietly } from "./club";
import { currentPush, pushObstacle, startPush, stopPush } from "./push";
import { Switch } from "./Switch";

/** Switches Web Push on and off, or says why it cannot be had here. */
export function PushSwitch() {
  const t = useWords();
  const language = useContext(LanguageContext);
  const [state, setState] = useState({ isOn: false, isBusy: false });
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const look = () =>
    currentPush()
      .catch(quietly)
      .then((subscription) => setState({ isOn: Boolean(subscription), isBusy: false }));
  useEffect(() => {
    look();
    // The player may be back from the browser's settings.
    const onReturn = () => document.hidden || setState((same) => ({ ...same }));
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);

  const change = (isOn: boolean) => {
    setRefusal(null);
    setState({ isOn, isBusy: true });
    (isOn ? startPush(language) : stopPush())
      .catch((error) => setRefusal(refusalOf(error)))
      .then(look);
  };
  const obstacle = pushObstacle();
  return (
    <div class="club stack">
      <Switch
        label={t("push-switch")}
        detail={t(obstacle ?? "about-push")}
        isOn={state.isOn}
        isDisabled={state.isBusy || Boolean(obstacle)}
        onChange={change}
      />
      <Notice refusal={refusal} />
    </div>
  );
}
