import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { useWords } from "../ui/words";
import { libraryPath } from "./library/content";
import { PackList } from "./library/PackList";
import type { Library } from "./library/useLibrary";

/** The new-game form's part of the library. It lies open while something there needs reading. */
export function PackPicker({ library }: { library: Library }) {
  const t = useWords();
  const { game, list, pack } = library;
  const needsReading = Boolean(list?.fault || list?.clashes.length || library.refusal);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (needsReading && details.current) details.current.open = true;
  }, [needsReading]);
  return (
    <details class="pack" ref={details}>
      <summary>{pack ? t("pack-in-use", { name: pack.name }) : t("pack-title")}</summary>
      <p class="soft">{t("pack-about")}</p>
      <PackList library={library}>
        <Link class="button" href={libraryPath(game)}>
          {t("library-open")}
        </Link>
      </PackList>
    </details>
  );
}
