import { forgetDraft, useDraft } from "../ui/drafts";
import type { Args, Player } from "../ui/protocol";
import type { Way } from "./Meeting";

/** A friend is a person at another device. */
export type Occupant = Player | "friend";

interface SetUp {
  game: string;
  /** Whether a seat that has not been chosen for is a friend's or the CPU's. */
  withFriend: boolean;
  seats: Record<number, Occupant>;
  options: Args;
  /** Only in a draft from before there was a library, which takes it over. */
  pack: { pack: Args; file: string } | null;
  way?: Way;
  practice: boolean;
}

const DRAFT = "set-up";

/** The new-game form's answers. They last until the game begins or the player goes home. */
export function useSetUp(game: string, withFriend: boolean) {
  const blank: SetUp = {
    ...{ game, withFriend },
    ...{ seats: { 0: "person" }, options: {}, pack: null, practice: false },
  };
  const [draft, store] = useDraft(DRAFT, blank);
  // A builder's link leads back to the plain form, whichever the player came from.
  const ours = (it: SetUp) => (it.game === game && (it.withFriend || !withFriend) ? it : blank);
  // A change may come after a wait, such as for a file, and must not undo those made meanwhile.
  const change = (changes: Partial<SetUp>) => store((old) => ({ ...ours(old), ...changes }));
  return [ours(draft), change] as const;
}

export const forgetSetUp = () => forgetDraft(DRAFT);
