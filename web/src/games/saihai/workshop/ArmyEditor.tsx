import { useState } from "preact/hooks";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import { Abilities, Text } from "../table/Cards";
import { FILES } from "../table/geometry";
import { LoosePiece } from "../table/Piece";
import type { Army } from "../types";
import { type Bench, type Force, workshopOf } from "./Workshop";

export const ARMY: Force<Army> = {
  kind: "army",
  readyMade: ({ armies }) => armies,
  limit: ({ budget }) => budget,
  Editor: LineUp,
};

function LineUp({ draft, setDraft, catalogue, rules, owned = {} }: Bench<Army>) {
  const t = useWords();
  const [at, setAt] = useState("a1");
  const reference = catalogue[rules];
  const recruits = catalogue.recruits.filter((piece) => owned[piece] !== 0);
  const pieceOn = (square: string) =>
    square.endsWith("2") ? "pawn" : (draft.back[FILES.indexOf(square.charAt(0))] ?? "");
  const traitOn = (square: string) => (draft.trait?.at === square ? draft.trait.name : undefined);
  const fixed = { king: "invalid-king-centre", pawn: "invalid-pawn-behind" }[pieceOn(at)];

  const recruit = (piece: string) =>
    setDraft({
      ...draft,
      back: draft.back.with(FILES.indexOf(at.charAt(0)), piece),
      trait: !piece && traitOn(at) ? null : draft.trait,
    });

  const offer = (piece: string) => {
    const { cost, hp, attack } = reference.pieces[piece] ?? {};
    const label = (
      <>
        <LoosePiece piece={{ seat: 0, piece }} /> {t(`name-${piece}`)}
        <span class="tag">{t("piece-cost", { cost })}</span>
        {piece in owned && <span class="tag">{t("owned", { count: owned[piece] })}</span>}
      </>
    );
    const detail = (
      <>
        {rules === "hp" && (
          <span class="sh-ability">{t("piece-numbers", { hp, full: hp, attack })}</span>
        )}
        <Abilities piece={{ seat: 0, piece }} reference={reference} />
      </>
    );
    return { value: piece, label, detail };
  };

  return (
    <>
      <p class="soft">{t("pick-square")}</p>
      <div class="sh-line-up" data-board>
        {["2", "1"]
          .flatMap((rank) => FILES.map((file) => file + rank))
          .map((square) => {
            const piece = pieceOn(square);
            return (
              <button
                key={square}
                type="button"
                aria-pressed={square === at}
                onClick={() => setAt(square)}
              >
                <span class="unseen">{`${square} ${t(piece ? `name-${piece}` : "empty-square")}`}</span>
                {piece && <LoosePiece piece={{ seat: 0, piece, trait: traitOn(square) }} />}
              </button>
            );
          })}
      </div>
      {fixed ? (
        <p class="soft">{t(fixed)}</p>
      ) : (
        <Picker
          legend={t("pieces-for", { at })}
          value={pieceOn(at)}
          options={[...recruits.map(offer), { value: "", label: t("empty-square") }]}
          onChange={recruit}
        />
      )}
      {pieceOn(at) && (
        <Picker
          legend={t("trait-for", { at })}
          value={traitOn(at) ?? ""}
          options={[
            { value: "", label: t("no-trait") },
            ...Object.entries(reference.traits).map(([value, { text }]) => ({
              value,
              label: t(`name-${value}`),
              detail: <Text lines={text} />,
            })),
          ]}
          onChange={(name) => setDraft({ ...draft, trait: name ? { name, at } : null })}
        />
      )}
    </>
  );
}

export const ArmyWorkshop = workshopOf(ARMY);
