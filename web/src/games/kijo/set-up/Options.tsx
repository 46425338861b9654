import "../workshop/workshop.css";
import type { SeatingProps } from "../../../ui/game";
import { Icon } from "../../../ui/Icon";
import { BuilderLink } from "../../../ui/keeping";
import { NumberField } from "../../../ui/NumberField";
import { Picker } from "../../../ui/Picker";
import { Select } from "../../../ui/Select";
import { isSaved, useOffers } from "../../../ui/saved";
import { Term } from "../../../ui/Term";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { picture } from "../pictures";
import { itemText } from "../table/Cards";
import { Thumbnail } from "../table/Desk";
import { GAME } from "../table/view";
import type { Catalogue, Options as Chosen, Design, Desk, GivenPlayer as Player } from "../types";
import { type At, Squad, type Stock, useStock } from "./Squad";

const USUAL_ATS = ["trooper", "raider", "gunner"];
const USUAL_FIELD = "study";
const USUAL_TURNS = 15;

export const playersOf = (options: Chosen): Player[] =>
  options.players ?? [0, 1].map((side) => ({ side, ats: USUAL_ATS }));

export function Options({ options, onChange, occupant, guest }: SeatingProps<Chosen>) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const stock = useStock(catalogue);
  const players = playersOf(options);
  const fielded = players.map((player) => ({
    ...player,
    ats: player.ats.flatMap((at) => stock.describe(at).design ?? []),
  }));
  const fields = useOffers<Desk>(GAME, "field", {
    option: "field",
    pack: options.pack,
    options: (field) => ({ field, players: fielded }),
  });
  if (!catalogue) return null;

  if (guest !== undefined) {
    const bring = (squad: At[]) =>
      onChange({ ...options, squads: [...Array(guest).fill(null), squad] });
    const squad = options.squads?.[guest] ?? players[guest]?.ats ?? [];
    return (
      <>
        <Squad {...{ squad, stock }} onChange={bring} />
        <BuilderLink href="/kijo/hangar">{t("page-hangar")}</BuilderLink>
      </>
    );
  }
  const sides = [...new Set(players.map(({ side }) => side))].sort();
  const set = (changes: Chosen) => onChange({ ...options, ...changes });
  const setPlayers = (changed: Player[]) => {
    const defends = changed.some(({ side }) => side === options.defender);
    set({ players: changed, defender: defends ? options.defender : null });
  };
  const addPlayer = () => {
    const size = (side: number) => players.filter((player) => player.side === side).length;
    const [side = 0] = [...sides].sort((a, b) => size(a) - size(b));
    setPlayers([...players, { side, ats: USUAL_ATS.slice(0, 1) }]);
  };
  const desks = [
    ...Object.entries(catalogue.fields).map(([value, document]) => ({
      value,
      label: t(`name-${value}`),
      document,
    })),
    ...fields,
  ];

  return (
    <>
      <div class="kj-players">
        {players.map((_, seat) => (
          <PlayerRow
            key={seat}
            {...{ players, seat, catalogue, stock, occupant }}
            onChange={setPlayers}
          />
        ))}
        <div class="row">
          <button
            type="button"
            disabled={players.length >= catalogue.most.players}
            onClick={addPlayer}
          >
            {t("add-player")}
          </button>
          {players.length > 2 && (
            <button type="button" onClick={() => setPlayers(players.slice(0, -1))}>
              {t("remove-player", { seat: players.length - 1 })}
            </button>
          )}
          <BuilderLink href="/kijo/hangar">{t("page-hangar")}</BuilderLink>
          <BuilderLink href="/kijo/fields">{t("page-fields")}</BuilderLink>
        </div>
      </div>
      <div class="kj-desks">
        <Picker<Chosen["field"]>
          legend={t("option-field")}
          value={options.field ?? USUAL_FIELD}
          options={desks.map((desk) => ({
            ...desk,
            detail: desk.document && <Thumbnail desk={desk.document} />,
          }))}
          onChange={(field) => set({ field })}
        />
      </div>
      <Picker
        legend={t("option-victory")}
        value={options.defender ?? null}
        options={[
          { value: null, label: t("victory-fight"), detail: t("about-fight") },
          ...sides.map((side) => ({
            value: side,
            label: t("victory-hold", { side: `side_${side}` }),
            detail: t("about-hold"),
          })),
        ]}
        onChange={(defender) => set({ defender })}
      />
      <NumberField
        label={t("option-turns")}
        value={options.turns ?? USUAL_TURNS}
        bounds={[1, 99]}
        onChange={(turns) => set({ turns })}
      />
    </>
  );
}

export function Terms({ options }: { options: Chosen }) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  if (!catalogue) return null;
  const { field = USUAL_FIELD, defender = null, turns = USUAL_TURNS } = options;
  const desk = typeof field === "string" ? catalogue.fields[field] : field;
  return (
    <>
      {playersOf(options).map(({ side, ats }, seat) => (
        <Term key={seat} name={t(`seat-${seat}`)}>
          {t("side-and-ats", { side: `side_${side}`, count: ats.length })}
        </Term>
      ))}
      <Term name={t("option-victory")}>
        {defender === null ? t("victory-fight") : t("victory-hold", { side: `side_${defender}` })}
      </Term>
      <Term name={t("option-turns")}>{turns}</Term>
      <Term name={t("option-field")}>
        <div class="kj-agreed-desk">{desk && !isSaved(desk) && <Thumbnail desk={desk} />}</div>
      </Term>
    </>
  );
}

interface RowProps extends Pick<SeatingProps, "occupant"> {
  players: Player[];
  seat: number;
  catalogue: Catalogue;
  stock: Stock;
  onChange: (players: Player[]) => void;
}

function PlayerRow({ players, seat, catalogue, stock, occupant, onChange }: RowProps) {
  const t = useWords();
  const player = players[seat];
  if (!player) return null;
  const change = (changes: Partial<Player>) =>
    onChange(players.map((each) => (each === player ? { ...each, ...changes } : each)));
  const partners = players.filter(({ side }) => side === player.side);
  const leader = partners.find((each) => each.leader) ?? partners[0];
  const lead = () =>
    onChange(
      players.map((each) =>
        each.side === player.side ? { ...each, leader: each === player } : each,
      ),
    );
  const isFull = partners.flatMap(({ ats }) => ats).length >= catalogue.most.ats;
  const summary = ({ items }: Design) =>
    items
      .map((id) => `${t(`name-${id}`)}: ${catalogue.items[id] && itemText(t, catalogue.items[id])}`)
      .join("\n");

  return (
    <fieldset
      class="panel kj-player"
      data-side={player.side}
      data-seat={seat}
      aria-label={t(`seat-${seat}`)}
    >
      <div class="row">
        <b>{t(`seat-${seat}`)}</b>
        {occupant(seat)}
        <Select
          aria-label={t("option-sides")}
          value={player.side}
          options={Array.from({ length: catalogue.most.sides }, (_, n) => [n, t(`name-side_${n}`)])}
          onChange={(side) => change({ side, leader: false })}
        />
        <label>
          <input
            type="radio"
            name={`leader-${player.side}`}
            checked={player === leader}
            onChange={lead}
          />{" "}
          {t("leader")}
        </label>
      </div>
      <div class="row">
        {player.ats.map((at, index) => {
          const { design, label } = stock.describe(at);
          return (
            <button
              key={index}
              type="button"
              class="kj-pick"
              title={design && summary(design)}
              aria-label={t("remove", { name: label })}
              disabled={player.ats.length === 1}
              onClick={() => change({ ats: player.ats.filter((_, other) => other !== index) })}
            >
              {design && <Icon {...picture(design.profile)} />}
              {label}
              {design?.items.map((item, place) => (
                <Icon key={place} {...picture(item)} />
              ))}
              {player.ats.length > 1 && "×"}
            </button>
          );
        })}
        <Select
          aria-label={t("add-at")}
          disabled={isFull}
          value={-1}
          options={[[-1, t("add-at")], ...stock.choices]}
          onChange={(index) => {
            const at = stock.all[index]?.value;
            if (at) change({ ats: [...player.ats, at] });
          }}
        />
      </div>
    </fieldset>
  );
}
