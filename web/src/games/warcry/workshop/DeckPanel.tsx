import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { useAnswer } from "../asking";
import { Cost, Die } from "../table/Cards";
import { useFaces, useNames } from "../table/card-facts";
import { PARTS } from "../table/view";
import { type Editing, sizeOf } from "./decks";
import { textOf } from "./filters";
import { Counter } from "./Pool";

/** The two decks, with their legality, cost curves and mean die. */
export function DeckPanel(editing: Editing) {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  const { deck } = editing;
  const { result, refusal } = useAnswer("review", { deck });
  const size = sizeOf(deck.army) + sizeOf(deck.actions);

  return (
    <section class="panel cry-deck">
      <div class="cry-legality" role="status">
        {result?.faults.length === 0 && <p data-legal>✓ {t("legal")}</p>}
        {result?.faults.map(({ id, args }, index) => (
          <p key={index}>✗ {t(id, args)}</p>
        ))}
      </div>
      {result && size > 0 && (
        <p class="cry-enforced">
          <progress max={size} value={result.enforced} aria-hidden="true" />{" "}
          {t("deck-enforced", { count: result.enforced, size, rest: size - result.enforced })}
        </p>
      )}
      <Notice refusal={refusal} />
      {PARTS.map((part) => (
        <div key={part} data-part={part}>
          <h2>
            {t(`part-${part}`)} <span class="tag">{sizeOf(deck[part])}</span>{" "}
            {part === "actions" && result?.mean_die && (
              <span class="tag">{t("mean-die", { die: result.mean_die.toFixed(2) })}</span>
            )}
          </h2>
          <Curve counts={result?.curves[part] ?? []} />
          <ul>
            {Object.keys(deck[part])
              .sort((a, b) => (faces[a]?.cost ?? 0) - (faces[b]?.cost ?? 0))
              .map((id) => {
                const face = faces[id];
                return (
                  face && (
                    <li key={id}>
                      <Cost face={face} />
                      <span title={textOf(t, face)}>
                        {name(face)} {face.text && <small class="tag">{t("by-hand-mark")}</small>}
                      </span>
                      {face.die !== null && <Die value={face.die} />}
                      <Counter {...editing} id={id} face={face} />
                    </li>
                  )
                );
              })}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Curve({ counts }: { counts: number[] }) {
  const t = useWords();
  const tallest = Math.max(...counts);
  if (tallest <= 0) return null;
  const bars = counts.map((count, cost) => ({ count, cost })).slice(counts[0] ? 0 : 1);
  const label = bars.map((bar) => t("curve-bar", bar)).join(t("list-separator"));
  return (
    <div class="cry-curve" role="img" aria-label={label}>
      {bars.map(({ count, cost }) => (
        <span key={cost} title={t("curve-bar", { count, cost })}>
          <small>{count || ""}</small>
          <i style={{ height: `${(36 * count) / tallest}px` }} />
          <b>{cost}</b>
        </span>
      ))}
    </div>
  );
}
