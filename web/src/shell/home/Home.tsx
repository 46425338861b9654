import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { isStaticSite } from "../../site/engine";
import { useCall } from "../../ui/api";
import { useWords } from "../../ui/words";
import { ClubLinks } from "../club/ClubLinks";
import { useClub } from "../club/club";
import { forgetSetUp } from "../useSetUp";
import { Porch } from "./Porch";
import { Shelf } from "./Shelf";

export function Home() {
  const t = useWords();
  const about = useCall("about", {});
  const { isHosted } = useClub();
  useEffect(forgetSetUp, []);
  return (
    <main class="page home">
      <Porch />
      <div class="ways-in" aria-busy={isHosted === undefined}>
        <Link class="link" href="/link">
          {t("open-link")}
        </Link>
        <ClubLinks />
      </div>
      <Shelf />
      <footer class="soft">
        {isStaticSite && <p>{t("notice-in-browser")}</p>}
        {about.result?.compiled === false && <p>{t("notice-interpreted")}</p>}
        <p>{t("unofficial")}</p>
        <Link class="link" href="/about">
          {t("about")}
        </Link>
        <Link class="link" href="/backup">
          {t("backup-page")}
        </Link>
      </footer>
    </main>
  );
}
