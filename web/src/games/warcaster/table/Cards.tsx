import type { ComponentChildren } from "preact";
import { type ShownStat, StatChanges, Stats } from "../../../tabletop/tray/Stats";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { useLook } from "../../../ui/looks";
import { useWords, type Words } from "../../../ui/words";
import { picture } from "../pictures";
import type {
  Cypher,
  ModelState,
  Objective,
  PieceSheet as Piece,
  Profile,
  Scenery,
  UnitState,
} from "../types";
import { Portrait } from "./Token";
import {
  homeOf,
  inches,
  nameOf,
  type Props,
  ruleOf,
  ruleText,
  sortOf,
  textOf,
  unitOf,
} from "./view";

const SHOWN_STATS = ["spd", "str", "mat", "rat", "def", "arm", "foc", "relay"];
// For a force's own cyphers.
const SCHOOL_PICTURES: Record<string, string> = {
  fury: "starfall",
  geometric: "squad",
  overdrive: "warjack",
  harmonic: "wellspring",
};

type Changed = Scenery["stats"][string];

/** Its health first, and then each stat that it has or that something has changed. */
export function statsOf(t: Words, profile: Profile, model?: ModelState, changed: Changed = {}) {
  const { kind, health, stats } = profile;
  const left = health - (model?.damage ?? 0);
  const shown: ShownStat[] = SHOWN_STATS.filter((stat) => stats[stat] || changed[stat]).map(
    (stat) => ({ name: t(`name-${stat}`), now: stats[stat] ?? 0, ...changed[stat] }),
  );
  return kind === "gate" ? shown : [{ name: t("own-health"), now: `${left}/${health}` }, ...shown];
}

interface UnitProps {
  profile: Profile;
  side: number;
  title?: string;
  model?: ModelState;
  unit?: UnitState;
  changed?: Changed;
  children?: ComponentChildren;
}

export function UnitCard({ profile, side, title, model, unit, changed, children }: UnitProps) {
  const t = useWords();
  const { unenforced } = profile;
  const stats = statsOf(t, profile, model, changed);
  const facts = [
    unit?.arc && t("arc", { arc: unit.arc }),
    unit?.token && t("has-token"),
    profile.hero && t("name-hero"),
    t(`name-${profile.kind}`) + (profile.size > 1 ? ` ×${profile.size}` : ""),
    profile.kind !== "gate" && t("cost", { cost: profile.cost }),
  ];
  return (
    <Card
      picture={<Portrait profile={profile} side={side} />}
      title={title ?? nameOf(t, profile)}
      detail={
        unenforced.length > 0 && t("not-enforced", { rules: unenforced.join(t("list-separator")) })
      }
    >
      <Stats stats={stats} />
      <StatChanges stats={stats} />
      <div class="soft">{facts.filter(Boolean).join(" · ")}</div>
      {children}
      {[...profile.weapons, ...profile.abilities].map((rule, index) => (
        <div key={index}>
          <OwnPicture id={rule.id} />
          <b>{nameOf(t, rule)}</b> {textOf(t, rule.text)}
        </div>
      ))}
    </Card>
  );
}

/** A model in play, with all that now affects it. */
export function ModelCard({
  screen: { view, scenery },
  label,
}: Pick<Props, "screen"> & { label: string }) {
  const t = useWords();
  const [profile, model, owner] = [
    scenery.units[homeOf(label)],
    view.models[label],
    unitOf(view, label),
  ];
  if (!profile) return null;
  const unit = view.units[owner];
  // One of our cyphers has the id of a rule, whose boon is then known by its key.
  const boonText = (key: string) =>
    textOf(t, scenery.cyphers[key]?.text ?? ruleText(scenery, ruleOf(key))) || t("about-modifier");
  const effects = [
    ...(unit?.boons ?? []).map((key) => [ruleOf(key), boonText(key)]),
    ...(model?.conditions ?? []).map((id) => [id, t(`about-${id}`)]),
  ];
  return (
    <UnitCard
      {...{ profile, model, unit }}
      side={profile.seat}
      title={t("who", { label })}
      changed={scenery.stats[label]}
    >
      {effects.map(([id, text], index) => (
        <div key={index} class="wn-effect">
          <b>{t(`name-${id}`)}</b> {text}
        </div>
      ))}
    </UnitCard>
  );
}

/** A weapon or ability has a picture only if a pack gives it one. */
function OwnPicture({ id }: { id: string }) {
  return useLook(id)?.picture ? <Icon of={id} /> : null;
}

export function Sigil({ id, school }: { id: string; school: string }) {
  return (
    <span class="wn-sigil" data-school={school}>
      <Icon of={id} path={picture(id, SCHOOL_PICTURES[school])} />
    </span>
  );
}

export function PieceCard({ piece: { kind, height } }: { piece: Piece }) {
  const t = useWords();
  const sort = sortOf({ kind, height });
  return (
    <Card picture={<Sigil id={kind} school="terrain" />} title={t(`terrain-${sort}`)}>
      {t(`about-${sort === "lift" ? "ladder" : sort}`, { height: inches(height) })}
    </Card>
  );
}

export function ObjectiveCard({ objective: { holder } }: { objective: Objective }) {
  const t = useWords();
  return (
    <Card
      picture={<Sigil id="objective" school="terrain" />}
      title={t("objective")}
      detail={holder !== null && t("secured-by", { seat: holder })}
    >
      {t("about-objective")}
    </Card>
  );
}

export function CypherCard({ id, cypher }: { id: string; cypher: Cypher }) {
  const t = useWords();
  return (
    <Card
      picture={<Sigil id={id} school={cypher.school} />}
      title={t(`name-${id}`)}
      detail={t(`name-${cypher.school}`)}
    >
      {textOf(t, cypher.text)}
    </Card>
  );
}

export function RuleCard({ of, title, text }: { of: string; title: string; text: Cypher["text"] }) {
  const t = useWords();
  return (
    <Card
      picture={<Sigil id={useLook(of)?.picture ? of : "warjack"} school="terrain" />}
      title={title}
    >
      {textOf(t, text)}
    </Card>
  );
}
