import { FileButton } from "../../ui/FileButton";
import { download, readBase64 } from "../../ui/files";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Match } from "../match/usePlayback";
import type { RealDice } from "./useRealDice";
import { keyOf, type Offer, type Refereeing } from "./useReferee";

interface Props {
  screen: Screen;
  match: Match;
  refereeing: Refereeing;
  dice?: RealDice;
}

export function Referee({ screen, match, refereeing, dice }: Props) {
  const t = useWords();
  const { subjects, subject, choose, adjust } = refereeing;
  const save = () =>
    match
      .ask("export_position", {})
      .then(
        (position) => download(`${screen.game}-position.json`, JSON.stringify(position, null, 1)),
        match.refuse,
      );
  const load = (file: File) =>
    readBase64(file).then((base64) => match.send("set_up", { base64 }), match.refuse);
  return (
    <>
      <small class="referee-help" data-asked={screen.by_hand || undefined}>
        {screen.by_hand && screen.prompt
          ? t(screen.prompt.id, screen.prompt.args)
          : t("referee-help")}
      </small>
      <select
        aria-label={t("referee-subject")}
        value={subject ? keyOf(subject) : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t("choose-one")}</option>
        {subjects.map((one) => (
          <option key={keyOf(one)} value={keyOf(one)}>
            {t(one.name.id, one.name.args)}
          </option>
        ))}
      </select>
      <div class="fields">
        {subject?.offers.map((offer) => (
          <Field
            key={`${keyOf(subject)} ${JSON.stringify(offer.label)}`}
            offer={offer}
            onValue={(value) => adjust(offer, value)}
          />
        ))}
      </div>
      {dice && (
        <label class="check">
          <input type="checkbox" checked={dice.isOn} onChange={dice.toggle} /> {t("real-dice")}
        </label>
      )}
      {screen.practice && (
        <div class="row">
          <button type="button" onClick={save}>
            {t("save-position")}
          </button>
          <FileButton onFile={load}>{t("load-position")}</FileButton>
        </div>
      )}
    </>
  );
}

function Field({ offer, onValue }: { offer: Offer; onValue: (value?: unknown) => void }) {
  const t = useWords();
  const label = t(offer.label.id, offer.label.args);
  switch (offer.kind) {
    case "Deed":
      return (
        <button type="button" onClick={() => onValue()}>
          {label}
        </button>
      );
    case "Flag":
      return (
        <label>
          <span>{label}</span>
          <input
            type="checkbox"
            checked={Boolean(offer.value)}
            onChange={() => onValue(!offer.value)}
          />
        </label>
      );
    case "Number":
      return (
        <label>
          {label}
          <input
            type="number"
            min={offer.low}
            max={offer.high}
            value={offer.value ?? ""}
            onChange={({ currentTarget: input }) => input.value && onValue(input.valueAsNumber)}
          />
        </label>
      );
    case "Place":
      return (
        <fieldset class="place">
          <legend>{label}</legend>
          {(["from-west", "from-south"] as const).map((edge, axis) => (
            <label key={edge}>
              {t(edge)}
              <input
                type="number"
                min={0}
                max={(axis ? offer.depth : offer.width) / offer.scale}
                step={1 / offer.scale}
                value={(offer.value[axis] ?? 0) / offer.scale}
                onChange={({ currentTarget: input }) =>
                  input.value &&
                  onValue(offer.value.with(axis, Math.round(input.valueAsNumber * offer.scale)))
                }
              />
            </label>
          ))}
          <small class="soft">{t("how-to-put")}</small>
        </fieldset>
      );
    case "OneOf": {
      const place = offer.options.findIndex(({ value }) => value === offer.value);
      return (
        <label>
          {label}
          <select
            value={place}
            onChange={({ currentTarget }) =>
              onValue(offer.options[Number(currentTarget.value)]?.value)
            }
          >
            {place < 0 && <option value={-1}>{t("choose-one")}</option>}
            {offer.options.map((option, index) => (
              <option key={index} value={index}>
                {t(option.label.id, option.label.args)}
              </option>
            ))}
          </select>
        </label>
      );
    }
  }
}
