import "./shell.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type AroundNavHandler, Link, Route, Router, Switch } from "wouter-preact";
import { useHashLocation } from "wouter-preact/use-hash-location";
import { isStaticSite } from "../site/engine";
import { Loading } from "../site/Loading";
import { SHARED } from "../site/offline-terms";
import type { GameModule } from "../ui/game";
import { Awaited, lazy } from "../ui/lazy";
import { WithPack } from "../ui/packs";
import { usePreference } from "../ui/preferences";
import { SoundContext } from "../ui/sounds";
import { Whole } from "../ui/Whole";
import { GameContext, LanguageContext, useWords } from "../ui/words";
import { Reminders } from "./app/Reminders";
import { WithClub } from "./club/club";
import { ToWaitingRoom, WithWaiting } from "./club/waiting";
import { isGame, useGame } from "./fetching";
import { Header, SiteHeader } from "./Header";
import { Home } from "./home/Home";
import { useLibrary } from "./library/useLibrary";
import { MissingWords } from "./MissingWords";
import { MatchPage } from "./match/MatchPage";
import { useLanguage } from "./useLanguage";

const About = lazy(async () => (await import("./About")).About);
const BackupPage = lazy(async () => (await import("./app/BackupPage")).BackupPage);
const Shared = lazy(async () => (await import("./app/Shared")).Shared);
const LessonPage = lazy(async () => (await import("./lessons/LessonPage")).LessonPage);
const Lessons = lazy(async () => (await import("./lessons/Lessons")).Lessons);
const LibraryPage = lazy(async () => (await import("./library/LibraryPage")).LibraryPage);
const Workbench = lazy(async () => (await import("./library/Workbench")).Workbench);
const OpenLink = lazy(async () => (await import("./links/OpenLink")).OpenLink);
const MyGames = lazy(async () => (await import("./MyGames")).MyGames);
const NewGame = lazy(async () => (await import("./NewGame")).NewGame);
const ProfilePage = lazy(async () => (await import("./club/ProfilePage")).ProfilePage);
const TablesPage = lazy(async () => (await import("./club/TablesPage")).TablesPage);
const RoomPage = lazy(async () => (await import("./rooms/RoomPage")).RoomPage);
const Rules = lazy(async () => (await import("./rules/Rules")).Rules);

export function App() {
  const { language, setLanguage, missing } = useLanguage();
  const [sound, setSound] = usePreference("sound", ["on", "off"], "on");
  useEffect(() => {
    if (language) document.documentElement.lang = language;
  }, [language]);
  const wordless = missing && <MissingWords language={missing} />;
  if (!language) return wordless;

  const onSound = (isOn: boolean) => setSound(isOn ? "on" : "off");
  const header = <Header language={language} onLanguage={setLanguage} onSound={onSound} />;
  return (
    <LanguageContext.Provider value={language}>
      <SoundContext.Provider value={sound === "on"}>
        <Surroundings header={header}>
          {wordless}
          {isStaticSite && <Loading />}
          {isStaticSite && <Reminders />}
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/games">
              <Whole>
                <MyGames />
              </Whole>
            </Route>
            <Route path="/backup" component={BackupPage} />
            <Route path={`/${SHARED}`} component={Shared} />
            <Route path="/about" component={About} />
            <Route path="/tables" component={TablesPage} />
            <Route path="/profile/:key?">{({ key }) => <ProfilePage given={key} />}</Route>
            <Route path="/waiting/:id">{({ id }) => <ToWaitingRoom id={id} />}</Route>
            <Route path="/match/:id">{({ id }) => <MatchPage key={id} id={id} />}</Route>
            <Route path="/room/:key">{({ key }) => <RoomPage key={key} roomKey={key} />}</Route>
            <Route path="/link/*?">{(params) => <OpenLink code={params["*"]} />}</Route>
            <Route path="/new/:id/:who?">
              {({ id, who }) =>
                inGame(id, (game) => (
                  <NewGame key={who} game={game} withFriend={who === "friend"} />
                ))
              }
            </Route>
            <Route path="/rules/:id/:rule?">
              {({ id, rule }) => inGame(id, (game) => <Rules game={game} rule={rule} />)}
            </Route>
            <Route path="/learn/:id/:lesson?">
              {({ id, lesson }) =>
                inGame(id, (game) =>
                  lesson ? (
                    <LessonPage key={lesson} game={game} id={lesson} />
                  ) : (
                    <Whole>
                      <Lessons game={game} />
                    </Whole>
                  ),
                )
              }
            </Route>
            <Route path="/career/:id/:part?">
              {({ id, part }) =>
                inGame(id, ({ career }) => (career ? <career.Home part={part} /> : <NotFound />))
              }
            </Route>
            <Route<
              Record<string, string | undefined> & { id: string }
            > path="/packs/:id/:key?/:section?/:entry?/:original?">
              {({ id, key, ...place }) =>
                inGame(id, (game) =>
                  key ? (
                    <Workbench key={key} game={game} packKey={key} {...place} />
                  ) : (
                    <Whole>
                      <LibraryPage game={id} />
                    </Whole>
                  ),
                )
              }
            </Route>
            <Route path="/:id/:page/:shared?">
              {({ id, page }) => inGame(id, (game) => <OwnPage game={game} id={page} />)}
            </Route>
            <Route component={NotFound} />
          </Switch>
        </Surroundings>
      </SoundContext.Provider>
    </LanguageContext.Provider>
  );
}

function Surroundings({ header, children }: Record<"header" | "children", ComponentChildren>) {
  return (
    <Router hook={useHashLocation} aroundNav={fromTheTop}>
      <WithClub>
        <WithWaiting>
          {header}
          <SiteHeader.Provider value={header}>{children}</SiteHeader.Provider>
        </WithWaiting>
      </WithClub>
    </Router>
  );
}

/** A new page opens at its top, and not as far down as its link was. */
const fromTheTop: AroundNavHandler = (navigate, to, options) => {
  navigate(to, options);
  if (!options?.replace) window.scrollTo(0, 0);
};

type Show = (game: GameModule) => ComponentChildren;

const inGame = (id: string, show: Show) =>
  isGame(id) ? <InGame key={id} id={id} show={show} /> : <NotFound />;

function InGame({ id, show }: { id: string; show: Show }) {
  const { value: game, refusal } = useGame(id);
  if (!game) return <Awaited refusal={refusal} />;
  return <GameContext.Provider value={id}>{show(game)}</GameContext.Provider>;
}

/** An editor works with the packs that are on. */
function OwnPage({ game, id }: { game: GameModule; id: string }) {
  const { list, pack, refusal } = useLibrary(game.id);
  const { pages = {} } = game;
  const Page = (Object.hasOwn(pages, id) && pages[id]) || NotFound;
  if (!list && !refusal) return null;
  return (
    <WithPack pack={pack}>
      <Whole>
        <Page />
      </Whole>
    </WithPack>
  );
}

function NotFound() {
  const t = useWords();
  return (
    <main class="page">
      <h1>{t("not-found")}</h1>
      <p>
        <Link class="button" href="/">
          {t("home")}
        </Link>
      </p>
    </main>
  );
}
