import { Link } from "wouter-preact";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { GAME } from "./calls";
import { HostRows } from "./Hosts";
import { HOME, type PartProps, titleOf } from "./parts";
import { pictureOf } from "./pictures";

export function Hub({ camp }: PartProps) {
  const t = useWords();
  const { chapters, expedition, puzzles, overlord } = camp;
  const next = chapters.find((chapter) => !chapter.cleared);
  const cleared = chapters.filter((chapter) => chapter.cleared).length;
  const solved = puzzles.all.filter((puzzle) => puzzle.is_solved).length;
  const owned = Object.values(camp.owned);

  const tile = (part: string, standing: string, isOpen = true) => {
    const face = (
      <>
        <Icon path={pictureOf(isOpen ? part : "locked")} />
        <h2>{t(`part-${part}`)}</h2>
        <span>{standing}</span>
      </>
    );
    return (
      <li class="sc-tile" data-open={isOpen}>
        {isOpen ? <Link href={`${HOME}/${part}`}>{face}</Link> : <div>{face}</div>}
      </li>
    );
  };
  let journey = t("expedition-closed", { chapter: expedition.opens_after });
  if (expedition.road) journey = t("outline-on-the-road", { count: expedition.road.won });
  else if (expedition.is_open) journey = t("outline-expeditions", { count: expedition.completed });

  return (
    <>
      {Object.values(camp.in_hand).map(
        (game) =>
          game && (
            <p key={game.id} class="panel row sc-in-hand">
              {t("in-hand", { title: t(titleOf(game.ticket)) })}
              <Link class="button primary" href={`/match/${game.id}`}>
                {t("carry-on")}
              </Link>
            </p>
          ),
      )}
      <section class="sc-scene sc-lead">
        <Icon path={pictureOf(next?.name ?? "chronicle")} />
        <div>
          <small>{t("outline-chapters", { count: cleared, of: chapters.length })}</small>
          <h2>
            {next
              ? t("chapter-titled", { number: cleared + 1, title: t(`chapter-${next.name}`) })
              : t("chronicle-done")}
          </h2>
          <Link class="button primary" href={`${HOME}/chronicle`}>
            {t("open-chronicle")}
          </Link>
        </div>
        <HostRows army={camp.army} />
      </section>
      <ul class="sc-tiles">
        {tile("free", t("about-free"))}
        {tile("puzzles", t("outline-puzzles", { count: solved, of: puzzles.all.length }))}
        {tile("expedition", journey, expedition.is_open)}
        {tile(
          "overlord",
          overlord.is_open ? t("outline-overlord", { count: overlord.wins }) : t("overlord-closed"),
          overlord.is_open,
        )}
      </ul>
      <ul class="sc-tiles">
        {tile(
          "recruiting",
          t("kinds-owned", { count: owned.filter(Boolean).length, of: owned.length }),
        )}
        {tile("army", t("about-own-army"))}
        {tile("deck", t("about-own-deck"))}
        {tile("backup", t("about-backup"))}
      </ul>
      <Link class="link" href={`/rules/${GAME}/chronicle`}>
        {t("career-rules")}
      </Link>
    </>
  );
}
