import type { ComponentChildren } from "preact";
import { GAMES } from "../games";
import { useCall } from "../ui/api";
import { LEVELS } from "../ui/strength";
import type { Tally } from "../ui/types";
import { useWords } from "../ui/words";
import { NextStrength } from "./NextStrength";

const OPPONENTS = [...LEVELS, "person"];

const scoreOf = ({ won, drawn, lost }: Tally) => `${won}–${drawn}–${lost}`;

/** Games won, drawn and lost, by game and opponent. */
export function Results() {
  const t = useWords();
  const tallies = useCall("list_results", {}).result;
  if (!tallies?.length) return null;
  const fixed = tallies.filter(({ opponent }) => opponent !== "even");
  const even = GAMES.flatMap(({ id }) =>
    tallies.filter(({ game, opponent }) => game === id && opponent === "even"),
  );
  return (
    <section class="panel results">
      <h2>{t("results")}</h2>
      {fixed.length > 0 && (
        <Table columns={OPPONENTS.map((name) => `player-${name === "person" ? "friend" : name}`)}>
          {GAMES.map(({ id }) => (
            <Row key={id} game={id} tallies={fixed.filter(({ game }) => game === id)} />
          ))}
        </Table>
      )}
      {even.length > 0 && (
        <Table columns={["player-even", "even-column"]}>
          {even.map((tally) => (
            <EvenRow key={tally.game} tally={tally} />
          ))}
        </Table>
      )}
      <small class="soft">{t("results-note")}</small>
    </section>
  );
}

function Table({ columns, children }: { columns: string[]; children: ComponentChildren }) {
  const t = useWords();
  return (
    <table>
      <thead>
        <tr>
          {["game-column", ...columns].map((id) => (
            <th key={id}>{t(id)}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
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
        return <td key={name}>{found ? scoreOf(found) : "·"}</td>;
      })}
    </tr>
  );
}

function EvenRow({ tally }: { tally: Tally }) {
  const t = useWords(tally.game);
  return (
    <tr>
      <th scope="row">{t("game-title")}</th>
      <td>{scoreOf(tally)}</td>
      <td>
        <NextStrength game={tally.game} message="even-in-results" />
      </td>
    </tr>
  );
}
