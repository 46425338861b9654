import { given, type Telling } from "../../../ui/telling";
import { CARD_PICTURES, isLatin, KANJI, PIECE_PICTURES } from "../pictures";
import type { Shapes } from "../types";

export const telling: Telling<Shapes> = {
  opens: (kind, _soFar, isFirst) => isFirst || kind === "all-strongholds",
  breaks: ["turn"],
  preludes: ["draw", "reshuffle"],
  losses: ["taken", "turn-coat"],
  harms: ["wounded", "poison", "bind", "discard", "cancelled"],
  gains: ["all-strongholds"],
  shown: [
    ...["sprung", "trap", "promote", "summon", "fence", "move", "swap", "hasten", "returns"],
    ...["unhurt", "warded", "heal", "shield", "ward", "cleanse", "enrage"],
    ...["lengthen", "embolden", "sharpen", "toughen"].flatMap((kind) => [kind, `${kind}-less`]),
  ],
  piece: "at",
  things({ seat, piece, target, card, name }, kind, _screen, t) {
    const isHostile = kind === "attack" || kind === "shoot";
    const theirs = isHostile && seat !== undefined ? 1 - seat : seat;
    const thing = (id?: string, side: number | undefined = seat) => {
      if (!id) return;
      const called = t(`name-${id}`);
      const own = isLatin(called) ? undefined : KANJI[id];
      const picture = { of: id, path: CARD_PICTURES[id] ?? PIECE_PICTURES[id], own };
      return { name: called, side, picture };
    };
    return given([thing(piece), thing(target, theirs), thing(card), thing(name)]);
  },
  targets: ({ at, to }) => given([at, to]).map((square) => `square:${square}`),
};
