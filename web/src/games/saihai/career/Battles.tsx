/** The battles that stand alone: a free one, and the overlord's camp. */
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { RulesPicker } from "../set-up/RulesPicker";
import { FoeAndLesson, HostRows } from "./Hosts";
import { Marching } from "./Marching";
import type { PartProps } from "./parts";
import { pictureOf } from "./pictures";

export function FreeBattle(props: PartProps) {
  const t = useWords();
  const { camp, catalogue, orders } = props;
  const [rules, setRules] = useState(camp.rules);
  const [name, setName] = useState("standard");
  return (
    <>
      <RulesPicker legend={t("free-rules")} value={rules} onChange={setRules} />
      <div class="sc-wide">
        <Picker
          legend={t("army-of", { seat: 1 })}
          value={name}
          options={Object.entries(catalogue.armies)
            .filter(([value]) => value in camp.free.foes)
            .map(([value, army]) => ({
              value,
              label: t(`army-${value}`),
              detail: <HostRows army={army} seat={1} />,
            }))}
          onChange={setName}
        />
      </div>
      <Marching
        {...props}
        begin={(terms) => orders.give("free", { name, rules, ...terms })}
        prizes={camp.free.prizes}
      />
    </>
  );
}

export function Overlord(props: PartProps) {
  const t = useWords();
  const { overlord } = props.camp;
  if (!overlord.is_open) return <p>{t("overlord-closed")}</p>;
  return (
    <>
      <section class="sc-scene" data-side="1">
        <Icon path={pictureOf("overlord")} />
        <div>
          <small>{t("outline-overlord", { count: overlord.wins })}</small>
          <h2>{t("win-pays", { coins: overlord.prize })}</h2>
          <p>{t("overlord-story")}</p>
        </div>
      </section>
      <FoeAndLesson foe={overlord} reference={props.catalogue.one_hit} lesson="overlord-lesson" />
      <Marching {...props} begin={({ practice }) => props.orders.give("overlord", { practice })} />
    </>
  );
}
