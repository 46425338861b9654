import { Link } from "wouter-preact";
import type { Refusal } from "./protocol";
import { useWords } from "./words";

/** Causes that are about a whole file, whichever of its keys gave them away. */
const OF_THE_WHOLE = /^invalid-(checksum|backup-changed|foreign-json|not-backup|newer)$/;

/** A refusal in words, with its place, and a link to its rule if it has one. */
export function Notice({ refusal, game }: { refusal?: Refusal | null; game?: string }) {
  const about = refusal?.game ?? game;
  const t = useWords(about);
  if (!refusal) return null;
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
