import type { TableProps } from "../../../ui/game";
import { Icon } from "../../../ui/Icon";
import { consultable } from "../../../ui/Strip";
import { inspectable, readable } from "../../../ui/touching";
import { useWords, type Words } from "../../../ui/words";
import { PICTURES } from "../pictures";
import type { Shapes } from "../types";
import { PlainCard } from "./Cards";
import { Marker } from "./Tile";

type Props = Pick<TableProps<Shapes>, "screen" | "touching" | "inspect">;

const spareForts = ({ view, scenery }: Props["screen"]) =>
  scenery.fort_coins - (view.forts?.length ?? 0);

export const fortCard = (t: Words, screen: Props["screen"]) => (
  <PlainCard name="fort" detail={t("spare-forts", { count: spareForts(screen) })} />
);

/** What the expansions lay in the board's corners: the decrees with their seals, and spare forts. */
export function Extras({ screen, touching, inspect }: Props) {
  const t = useWords();
  const { decrees = {}, forts, seats } = screen.view;
  const builds = (unit: string) => screen.scenery.cards[unit]?.builds;
  const hasForts = forts !== undefined || seats.some(({ army }) => army.some(builds));
  if (!hasForts && !Object.keys(decrees).length) return null;
  const seals = (sides: number[] = []) =>
    sides.length ? t("sealed-by", { seats: sides }) : t("unsealed");
  return (
    <div class="wc-extras">
      {Object.entries(decrees).map(([name, sides]) => {
        const label = [t(`name-${name}`), seals(sides)].join(t("list-separator"));
        const show = () =>
          inspect(({ view }) => {
            const detail = [seals(view.decrees?.[name]), t("how-to-proclaim")];
            return <PlainCard name={name} detail={detail.join(t("sentence-separator"))} />;
          });
        return (
          <div
            key={name}
            class="wc-decree"
            {...readable(touching, `decree:${name}`, label)}
            {...inspectable(show)}
          >
            <Icon path={PICTURES[name] ?? ""} />
            <b>{t(`name-${name}`)}</b>
            <svg class="wc-seals" viewBox="0 0 31 16" aria-hidden="true">
              {([0, 1] as const).map((side) => (
                <g
                  key={side}
                  data-side={side}
                  data-held={sides.includes(side)}
                  transform={`translate(${side * 15 + 8} 8)`}
                >
                  <Marker side={side} size={5.5} />
                </g>
              ))}
            </svg>
          </div>
        );
      })}
      {hasForts && (
        <div
          class="wc-spare-forts"
          role="img"
          aria-label={t("spare-forts", { count: spareForts(screen) })}
          {...consultable(() => inspect((now) => fortCard(t, now)))}
        >
          <Icon path={PICTURES.fort ?? ""} /> {spareForts(screen)}
        </div>
      )}
    </div>
  );
}
