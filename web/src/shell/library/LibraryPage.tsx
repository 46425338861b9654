import { Link, useLocation } from "wouter-preact";
import { call } from "../../ui/api";
import { download } from "../../ui/files";
import { useWords } from "../../ui/words";
import { libraryPath } from "./content";
import { PackList } from "./PackList";
import { useLibrary } from "./useLibrary";

export function LibraryPage({ game }: { game: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const library = useLibrary(game);
  const { list, attempt } = library;

  const begin = async () => {
    const taken = list?.packs.map(({ name }) => name) ?? [];
    let number = 1;
    while (taken.includes(t("library-new-name", { number }))) number++;
    const name = t("library-new-name", { number });
    navigate(libraryPath(game, await call("add_pack", { game, name, pack: { version: 1 } })));
  };
  const handOut = () => call("export_pack", { game }).then((it) => download(it.name, it.text));

  return (
    <main class="page library narrow">
      <h1>{t("library-title", { title: t("game-title") })}</h1>
      <p class="soft">{t("library-about")}</p>
      <PackList library={library}>
        <button
          type="button"
          class={list?.packs.length ? "" : "primary"}
          disabled={!list}
          onClick={() => attempt(begin())}
        >
          {t("library-new")}
        </button>
      </PackList>
      <div class="row">
        <Link class={`button ${list?.packs.length ? "primary" : ""}`} href={`/new/${game}`}>
          {t("to-new-game")}
        </Link>
      </div>
      <section class="by-hand">
        <p class="soft">{t("library-by-hand")}</p>
        <button type="button" onClick={() => attempt(handOut())}>
          {t("pack-download")}
        </button>
      </section>
    </main>
  );
}
