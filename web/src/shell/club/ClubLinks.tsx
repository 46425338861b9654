import "./club.css";
import { Link } from "wouter-preact";
import { useWords } from "../../ui/words";
import { useClub } from "./club";

export function ClubLinks() {
  const t = useWords();
  if (!useClub().isHosted) return null;
  return (
    <>
      <Link class="link" href="/tables">
        {t("join-a-room")}
      </Link>
      <Link class="link" href="/profile">
        {t("your-profile")}
      </Link>
    </>
  );
}

/** For a player who misses their games. */
export function ProfileLink() {
  const t = useWords();
  if (!useClub().isHosted) return null;
  return (
    <div class="club row soft">
      {t("games-elsewhere")}
      <Link class="button" href="/profile">
        {t("bring-profile")}
      </Link>
    </div>
  );
}
