import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Mark } from "../coach/Marks";

interface Props {
  screen: Screen;
  onOpenLog: () => void;
  /** Marks what is being pointed at on the table, and nothing once it is left. */
  onPoint: (marks: Mark[]) => void;
}

/** What has happened since the viewer last acted. It fills the box that it is given. */
export function News({ screen, onOpenLog }: Props) {
  const t = useWords();
  const events = screen.log.findLast((entry) => entry.events.length)?.events ?? [];
  return (
    <button type="button" class="news" onClick={onOpenLog}>
      {events.map(({ id, args }) => t(id, args)).join(t("sentence-separator"))}
    </button>
  );
}
