/** The battles that stand alone: a free one, and the overlord's camp. */
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { RULE_SETS } from "../table/view";
import type { PartProps } from "./camp";
import { FoeSheet, HostRows } from "./Hosts";
import { Marching } from "./Marching";
import { pictureOf } from "./pictures";

export function FreeBattle(props: PartProps) {
  const t = useWords();
  const { camp, catalogue } = props;
  const [rules, setRules] = useState(camp.rules);
  const [name, setName] = useState("standard");
  return (
    <>
      <Picker
        legend={t("free-rules")}
        value={rules}
        options={RULE_SETS.map((value) => ({
          value,
          label: t(`rules-${value}`),
          detail: t(`about-rules-${value}`),
        }))}
        onChange={setRules}
      />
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
      <Marching {...props} order="free" query={{ name, rules }} prizes={camp.free.prizes} />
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
      <div class="sc-pair">
        <FoeSheet foe={overlord} reference={props.catalogue.one_hit} />
        <div class="panel">
          <h3>{t("lesson")}</h3>
          <p>{t("overlord-lesson")}</p>
        </div>
      </div>
      <Marching {...props} order="overlord" />
    </>
  );
}
