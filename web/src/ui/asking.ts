/** What a game's pages may ask of its rules outside a match, typed by the game's own shapes. */
import { call, useCall, useShelf } from "./api";
import { packOnShow, usePack } from "./packs";
import type { Shapes } from "./protocol";

export function askingOf<Game extends Shapes>(game: string) {
  type Name = keyof Game["questions"] & string;
  type Query<Question extends Name> = Game["questions"][Question]["request"];
  type Answer<Question extends Name> = Game["questions"][Question]["reply"];
  return {
    useCatalogue: () => useCall<Game["catalogue"]>("catalogue", { game, pack: usePack() }),
    ask: <Question extends Name>(question: Question, query: Query<Question>) =>
      call<Answer<Question>>("answer", { game, question, query, pack: packOnShow() }),
    useAnswer: <Question extends Name>(question: Question, query: Query<Question>) =>
      useCall<Answer<Question>>("answer", { game, question, query, pack: usePack() }),
    useShelf: <Kind extends keyof Game["shelves"] & string>(kind: Kind) =>
      useShelf<Game["shelves"][Kind]>(game, kind),
  };
}
