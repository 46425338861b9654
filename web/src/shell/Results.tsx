import { GAMES } from "../games";
import { useCall } from "../ui/api";
import type { Tally } from "../ui/types";
import { useWords } from "../ui/words";
import { NextStrength } from "./NextStrength";
import { CPUS } from "./starting";

const OPPONENTS = [...CPUS, "person"];

/** Games won, drawn and lost, by game and opponent. */
export function Results() {
  const t = useWords();
  const tallies = useCall("list_results", {}).result;
  if (!tallies?.length) return null;
  return (
    <section class="panel results">
      <h2>{t("results")}</h2>
      <table>
        <thead>
          <tr>
            <th>{t("game-column")}</th>
            {OPPONENTS.map((name) => (
              <th key={name}>{t(`player-${name === "person" ? "friend" : name}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GAMES.map(({ id }) => (
            <Row key={id} game={id} tallies={tallies.filter(({ game }) => game === id)} />
          ))}
        </tbody>
      </table>
      <small class="soft">{t("results-note")}</small>
      {tallies
        .filter(({ opponent }) => opponent === "even")
        .map(({ game }) => (
          <NextStrength key={game} game={game} message="even-in-results" />
        ))}
    </section>
  );
}

function Row({ game, tallies }: { game: string; tallies: Tally[] }) {
  const t = useWords(game);
  if (!tallies.length) return null;
  return (
    <tr>
      <th scope="row">{t("game-title")}</th>
      {OPPONENTS.map((name) => {
        const found = tallies.find(({ opponent }) => opponent === name);
        return <td key={name}>{found ? `${found.won}–${found.drawn}–${found.lost}` : "·"}</td>;
      })}
    </tr>
  );
}
