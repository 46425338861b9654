import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { useDraft } from "../../ui/drafts";
import type { GameModule } from "../../ui/game";
import { WithPack } from "../../ui/packs";
import type { Args } from "../../ui/protocol";
import { withDocuments } from "../../ui/saved";
import { Whole } from "../../ui/Whole";
import { useWords } from "../../ui/words";
import { PackTerm } from "../PackTerm";

interface Props {
  game: GameModule;
  /** Names the invitation's draft. */
  name: string;
  seat: number;
  given: Args;
  notice: ComponentChildren;
  onAccept: (options: Promise<Args>) => void;
}

/** The first link of a game: its reader says that the seat is theirs, and what they bring. */
export function Invitation({ game, name, seat, given, notice, onAccept }: Props) {
  const t = useWords();
  const [options, setOptions] = useDraft(`invitation.${name}`, given);
  const pack = given.pack as Args | undefined;
  const accept = (event: Event) => {
    event.preventDefault();
    onAccept(withDocuments(game.id, options));
  };
  return (
    <WithPack pack={pack}>
      <Whole>
        <form class="page lobby" noValidate onSubmit={accept}>
          <h1>{t("is-that-you", { seat })}</h1>
          <p>{t("about-invitation")}</p>
          <div class="panel">
            <b>{t("link-game-of", { title: t("game-title") })}</b>
            <dl class="terms">
              {game.Terms && <game.Terms options={given} />}
              {pack && <PackTerm pack={pack} />}
            </dl>
          </div>
          {game.hasSeatOptions && (
            <game.Options
              options={options}
              onChange={setOptions}
              guest={seat}
              occupant={() => null}
            />
          )}
          {notice}
          <div class="row">
            <button type="submit" class="primary">
              {t("yes-that-is-me")}
            </button>
            <Link class="button" href="/">
              {t("not-me")}
            </Link>
          </div>
        </form>
      </Whole>
    </WithPack>
  );
}
