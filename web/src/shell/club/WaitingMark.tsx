import "./club.css";
import { useWords } from "../../ui/words";
import { useWaiting } from "./waiting";

/** On the link to the home page, which lists them: how many other games wait. */
export function WaitingMark() {
  const t = useWords();
  const { elsewhere: count } = useWaiting();
  if (!count) return null;
  return (
    <span class="count" role="img" aria-label={t("games-waiting", { count })}>
      {count}
    </span>
  );
}
