import { useState } from "preact/hooks";
import { call, Refused, useCall } from "../ui/api";
import type { GameModule } from "../ui/game";
import { Notice } from "../ui/Notice";
import { Picker } from "../ui/Picker";
import { WithPack } from "../ui/packs";
import { withDocuments } from "../ui/saved";
import { LEVELS } from "../ui/strength";
import { Whole } from "../ui/Whole";
import { useWords } from "../ui/words";
import { useLibrary } from "./library/useLibrary";
import { Meeting } from "./Meeting";
import { NextStrength } from "./NextStrength";
import { OccupantMenu } from "./OccupantMenu";
import { PackPicker } from "./PackPicker";
import { CPUS, useCpu, useLevel, useStarting } from "./starting";
import { type Occupant, useSetUp } from "./useSetUp";

/** The library is asked again, since another tab may have changed it. */
async function packAsKept(game: string) {
  const { in_force: pack, fault } = await call("list_packs", { game });
  if (fault) throw new Refused(fault);
  return pack && { pack };
}

export function NewGame({ game, withFriend }: { game: GameModule; withFriend: boolean }) {
  const t = useWords();
  const [level, setLevel] = useLevel();
  const [lastCpu, setCpu] = useCpu();
  const [setUp, change] = useSetUp(game.id, withFriend);
  const { practice } = setUp;
  const library = useLibrary(game.id);
  const { pack } = library;
  const options = pack ? { ...setUp.options, pack } : setUp.options;
  const about = useCall("about", {}).result;
  const isHosted = about?.hosted ?? false;
  const { start, refusal } = useStarting();

  // Until the choices are all here, one may seem to be missing. The engine judges them meanwhile.
  const [isWhole, setWhole] = useState(false);

  const seats = game.seatCount?.(options) ?? 2;
  const occupants: Occupant[] = ["person", "friend", ...CPUS];
  if (about?.bot) occupants.push("bot");
  const chosen = Array.from(
    { length: seats },
    (_, seat) =>
      occupants.find((each) => each === setUp.seats[seat]) ?? (setUp.withFriend ? "friend" : null),
  );
  const isApart = chosen.includes("friend");
  const players = chosen.map((occupant) => occupant ?? (isApart ? level : lastCpu));
  const way = setUp.way ?? { by: isHosted ? "room" : "link", pace: null };
  const submit = (event: Event) => {
    event.preventDefault();
    setLevel(LEVELS.find((known) => players.includes(known)) ?? level);
    setCpu(CPUS.find((known) => players.includes(known)) ?? lastCpu);
    const asked = async <Rest,>(rest: Rest) => ({
      game: game.id,
      options: {
        ...(await withDocuments(game.id, setUp.options)),
        ...(await packAsKept(game.id)),
      },
      ...rest,
    });
    const seated = players.map((player) => (player === "friend" ? "person" : player));
    if (!isApart) return start("new_match", asked({ players: seated, practice }));
    const apart = {
      players: seated,
      here: players.flatMap((player, seat) => (player === "person" ? [seat] : [])),
    };
    if (way.by === "link") start("new_link_match", asked(apart));
    else start("new_room", asked({ ...apart, pace: way.pace }));
  };
  const meeting = isApart && about && (
    <Meeting way={way} isHosted={isHosted} onChange={(way) => change({ way })} />
  );
  const strength = players.includes("even") && !isApart && (
    <NextStrength game={game.id} message="even-on-form" />
  );
  const seating = (seat: number) => ({
    legend: t(`seat-${seat}`),
    value: players[seat] ?? level,
    options: occupants.map((value) => ({
      value,
      label: t(`player-${value}`),
      detail: value === "bot" ? about?.bot : t(`about-${value}`),
      unavailable: value === "even" && isApart ? { id: "even-not-apart", args: {} } : null,
    })),
    onChange: (value: Occupant) => change({ seats: { ...setUp.seats, [seat]: value } }),
  });

  return (
    <main>
      <WithPack pack={pack}>
        <form class="page" noValidate={!isWhole} onSubmit={submit}>
          <h1>{t("new-game", { title: t("game-title") })}</h1>
          {!game.placesSeats &&
            players.map((_, seat) => (
              <div key={seat} class="occupants" data-side={seat % 2} data-seat={seat}>
                <Picker {...seating(seat)} />
              </div>
            ))}
          <Whole isWaiting={!library.list && !library.refusal} onShown={() => setWhole(true)}>
            {!game.placesSeats && (meeting || strength)}
            <game.Options
              options={options}
              onChange={({ pack: _, ...options }) => change({ options })}
              occupant={(seat) => <OccupantMenu {...seating(seat)} />}
            />
            {game.placesSeats && (meeting || strength)}
            <PackPicker library={library} />
            {!isApart && (
              <label class="check">
                <input
                  type="checkbox"
                  checked={practice}
                  onChange={() => change({ practice: !practice })}
                />
                <span>
                  <b>{t("practice")}</b> <span class="soft">{t("about-practice")}</span>
                </span>
              </label>
            )}
          </Whole>
          <Notice refusal={refusal} />
          <button type="submit" class="primary start" disabled={isApart && !about}>
            {t("start")}
          </button>
        </form>
      </WithPack>
    </main>
  );
}
