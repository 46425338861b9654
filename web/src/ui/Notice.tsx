import { Link } from "wouter-preact";
import { WithLooks } from "./looks";
import type { Refusal } from "./protocol";
import { useWords } from "./words";

/** Causes that are about a whole file, whichever of its keys gave them away. */
const OF_THE_WHOLE =
  /^invalid-(checksum|backup-changed|foreign-json|not-backup|foreign-backup|newer)$/;

/** A refusal in words, with its place, and a link to its rule if it has one. */
export function Notice({ refusal, game }: { refusal?: Refusal | null; game?: string }) {
  if (!refusal) return null;
  return (
    <WithLooks content={refusal.names}>
      <Worded refusal={refusal} about={refusal.game ?? game} />
    </WithLooks>
  );
}

function Worded({ refusal, about }: { refusal: Refusal; about?: string }) {
  const t = useWords(about);
  const { place, path, rule } = refusal;
  const [, list, seat] = path?.match(/^(\w+)\[(\d+)\]/) ?? [];
  const whose = list && t("place-in-list", { list, seat: Number(seat) });
  return (
    <p class="notice" role="alert">
      {place && !OF_THE_WHOLE.test(refusal.id) && <code>{place}</code>}
      {whose && <b>{t("place-before-cause", { place: whose })}</b>} {t(refusal.id, refusal.args)}{" "}
      {rule && about && <Link href={`/rules/${about}/${rule}`}>{t("see-rule")}</Link>}
    </p>
  );
}
