/** The order in hand; or else the dice just rolled; or else who is acting, or the turn's phases. */
import { BendButton, Outlook, Subject } from "../../../tabletop/tray/Readouts";
import { hasJustRolled } from "../../../tabletop/tray/Rolls";
import { Stats } from "../../../tabletop/tray/Stats";
import { percent } from "../../../ui/percent";
import { useWords } from "../../../ui/words";
import type { Verdict } from "../types";
import { statsOf } from "./Cards";
import { Dice, isRoll } from "./Dice";
import type { Parts } from "./orders";
import { PHASES, Phases } from "./Standing";
import { Portrait } from "./Token";
import { homeOf, INCH, inches, membersOf, missionText } from "./view";

export function Readout(props: Parts) {
  const t = useWords();
  const { screen, orders } = props;
  const { view, scenery } = screen;
  const { plan, aim, verdict, staged, picked, cancel } = orders;
  if (plan?.end || plan?.verb === "gate") return <Placement {...props} />;
  if (aim && verdict?.legal) return <Forecast {...props} of={verdict} />;
  if (staged) {
    const { id, args } = staged.choice.label;
    return <Outlook notes={[t(id, args)]} onCancel={cancel} />;
  }
  if (!aim && !picked.plan && hasJustRolled(screen, isRoll)) return <Dice screen={screen} />;
  const { frames = [], active } = view.pending ?? {};
  const label =
    (aim ?? plan)?.subject || frames.at(-1)?.model || membersOf(view, active ?? "")[0] || "";
  const profile = scenery.units[homeOf(label)];
  if (!profile && PHASES.includes(view.phase)) return <Phases now={view.phase} />;
  if (!profile) return <Outlook notes={[missionText(t, scenery.mission)]} />;
  return (
    <Subject
      picture={<Portrait profile={profile} side={profile.seat} />}
      name={t("who", { label })}
    >
      <Stats stats={statsOf(t, profile, view.models[label], scenery.stats[label])} />
    </Subject>
  );
}

function Forecast({ orders, of: shot }: Parts & { of: Verdict }) {
  const t = useWords();
  return (
    <Outlook
      title={t("who", { label: shot.target })}
      notes={[
        `${inches(shot.distance ?? 0)}″`,
        t("aim-dice", { attack: shot.attack, defence: shot.defence }),
        shot.cover && `▣ ${t("name-cover")}`,
      ]}
      figures={[
        [t("odds-hit"), percent(shot.hit ?? 0)],
        [t("odds-kill"), percent(shot.kill ?? 0)],
      ]}
      onCancel={orders.cancel}
    />
  );
}

function Placement({ orders }: Parts) {
  const t = useWords();
  const { plan, verdict, handles, picked } = orders;
  const { cost, drop = 0, at_objective, sheltered, prospects } = verdict ?? {};
  const subject = plan?.subject ?? "";
  const reach = handles.find((it) => it.subject === subject)?.reach;
  const label = plan?.verb === "deploy" ? homeOf(subject) : subject;
  const name = plan?.verb === "gate" ? t("name-gate") : t("who", { label });
  const notes = [
    drop > INCH && t("plan-fall", { inches: inches(drop) }),
    at_objective && t("plan-objective"),
    sheltered?.length && `▣ ${t("name-cover")}`,
    prospects?.length && t("plan-targets", { count: prospects.length }),
  ].filter(Boolean);
  return (
    <Outlook
      title={cost !== undefined && reach ? `${inches(cost)}″ / ${inches(reach)}″` : name}
      notes={notes.length ? notes : [t(plan?.end ? "how-to-adjust" : "how-to-place")]}
      onCancel={picked.plan?.end ? orders.cancel : undefined}
    >
      <BendButton by={orders} />
    </Outlook>
  );
}
