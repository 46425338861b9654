import { Link } from "wouter-preact";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Match } from "../match/usePlayback";
import { RecoveryWords } from "./RecoveryWords";
import { SendLink } from "./SendLink";

/** A game by link before it is set up. No card is dealt until every device has committed. */
export function Inviting({ screen, match }: { screen: Screen; match: Match }) {
  const t = useWords();
  return (
    <main class="page by-link">
      <h1>{t("link-game-of", { title: t("game-title") })}</h1>
      <Notice refusal={match.refusal} />
      <section class="panel">
        <h2>{t("send-link-to", { seat: screen.to_act })}</h2>
        <SendLink screen={screen} />
        <p class="soft">{t("about-seating")}</p>
      </section>
      <section class="panel">
        <h2>{t("words-heading")}</h2>
        <RecoveryWords id={screen.id} />
      </section>
      <div class="row">
        <Link class="button" href="/link">
          {t("paste-reply")}
        </Link>
      </div>
    </main>
  );
}
