/** What every page may know of a hosting server and of its player there. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { isStaticSite } from "../../site/engine";
import { call, OFFLINE, refusalOf } from "../../ui/api";
import { LanguageContext } from "../../ui/words";
import { renewPush } from "./push";

const RETRY_MS = 3000;

interface Club {
  /** Undefined until the server has said. */
  isHosted?: boolean;
  nickname?: string;
  rename: (nickname: string) => Promise<string>;
}

const ClubContext = createContext<Club>({ rename: async (nickname) => nickname });

export const useClub = () => useContext(ClubContext);

/** For what is asked in the background, where the page on show reports a server that is down. */
export const quietly = () => {};

/** A page that was loaded while the server's database was away must learn these later. */
function keepAsking(ask: () => Promise<void>) {
  let timer: number | undefined;
  const attempt = () =>
    ask().catch((error) => {
      if (refusalOf(error).id === OFFLINE) timer = window.setTimeout(attempt, RETRY_MS);
    });
  attempt();
  return () => clearTimeout(timer);
}

export function WithClub({ children }: { children: ComponentChildren }) {
  const language = useContext(LanguageContext);
  const [isHosted, setHosted] = useState(isStaticSite ? false : undefined);
  const [nickname, setNickname] = useState<string>();
  useEffect(() => {
    if (!isStaticSite)
      return keepAsking(() => call("about", {}).then((it) => setHosted(it.hosted)));
  }, []);
  useEffect(() => {
    if (isHosted) return keepAsking(() => call("nickname", {}).then(setNickname));
  }, [isHosted]);
  useEffect(() => {
    if (isHosted) renewPush(language).catch(quietly);
  }, [isHosted, language]);

  const club = useMemo(() => {
    const rename = async (typed: string) => {
      const tidied = await call("set_nickname", { nickname: typed });
      setNickname(tidied);
      return tidied;
    };
    return { isHosted, nickname, rename };
  }, [isHosted, nickname]);
  return <ClubContext.Provider value={club}>{children}</ClubContext.Provider>;
}
