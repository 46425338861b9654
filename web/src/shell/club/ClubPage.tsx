import "./club.css";
import type { ComponentChildren } from "preact";
import { useWords } from "../../ui/words";
import { useClub } from "./club";

/** A page that only a hosting server has. */
export function ClubPage({ heading, children }: { heading: string; children: ComponentChildren }) {
  const t = useWords();
  const { isHosted } = useClub();
  return (
    <main class="page club club-page">
      <h1>{heading}</h1>
      {isHosted ? children : isHosted === false && <p>{t("needs-host")}</p>}
    </main>
  );
}
