import { Picker } from "../ui/Picker";
import type { Pace } from "../ui/types";
import { useWords } from "../ui/words";
import { describePace, PACES } from "./rooms/paces";

export interface Way {
  by: "link" | "room";
  pace: Pace | null;
}

interface Props {
  way: Way;
  isHosted: boolean;
  onChange: (way: Way) => void;
}

/** The part of the new-game form that asks how to reach friends elsewhere. */
export function Meeting({ way, isHosted, onChange }: Props) {
  const t = useWords();
  const ways = isHosted ? (["room", "link"] as const) : (["link"] as const);
  return (
    <>
      <Picker
        legend={t("how-to-meet")}
        value={way.by}
        options={ways.map((value) => ({
          value,
          label: t(`by-${value}`),
          detail: t(`about-by-${value}`),
        }))}
        onChange={(by) => onChange({ ...way, by })}
      />
      {way.by === "room" ? (
        <Picker
          legend={t("pace")}
          value={way.pace}
          options={PACES.map((value) => ({ value, label: describePace(t, value) }))}
          onChange={(pace) => onChange({ ...way, pace })}
        />
      ) : (
        <small class="soft">
          {t("link-sealed")} {!isHosted && t("rooms-need-hosting")}
        </small>
      )}
    </>
  );
}
