import speaker from "icon:speaker";
import silenced from "icon:speaker-off";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "wouter-preact";
import { Icon } from "../ui/Icon";
import { play, SoundContext } from "../ui/sounds";
import { type Language, useWords } from "../ui/words";
import { WaitingMark } from "./club/WaitingMark";

interface Props {
  language: Language;
  onLanguage: (language: Language) => void;
  onSound: (isOn: boolean) => void;
}

/** The header itself, for a phone's table, which has room for it only in its menu. */
export const SiteHeader = createContext<ComponentChildren>(null);

export function Header({ language, onLanguage, onSound }: Props) {
  const t = useWords();
  const other = language === "ja" ? "en" : "ja";
  const hasSound = useContext(SoundContext);
  const toggleSound = () => {
    if (!hasSound) play("tap");
    onSound(!hasSound);
  };
  return (
    <header class="header">
      <Link href="/" class="brand">
        <img src="gunbai.svg" alt="" width="30" height="30" />
        <span lang="ja">軍配</span> <span lang="en">Gunbai</span>
        <WaitingMark />
      </Link>
      <nav>
        <Link href="/games">{t("my-games")}</Link>
        <button
          type="button"
          class="sound"
          aria-label={t("sound")}
          title={t("sound")}
          aria-pressed={hasSound}
          onClick={toggleSound}
        >
          <Icon path={hasSound ? speaker : silenced} />
        </button>
        <button type="button" lang={other} onClick={() => onLanguage(other)}>
          {other === "ja" ? "日本語" : "English"}
        </button>
      </nav>
    </header>
  );
}
