/** The strip of controls beside the picture. It covers nothing. */
import type { ComponentChildren } from "preact";
import { useWords } from "../ui/words";
import type { Look } from "./looking";

/** Our own outlines, on a square of 24. */
const OUTLINES = {
  eyes: "M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  closer: "M5 12h14M12 5v14",
  farther: "M5 12h14",
  viewer: "M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20q0-6 6-6t6 6M17 7l5 5-5 5",
  target: "M3 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M8 4v5M8 15v5M0 12h5M11 12h4M18 7l5 5-5 5",
};

interface Props {
  /** Each is left out where its view is not offered. */
  solid?: { isOn: boolean; toggle: () => void };
  eyes?: { canLook: boolean; toggle: () => void; look?: Look };
  isWhole: boolean;
  toggleWhole: () => void;
  /** Left out where there is no room for its buttons. */
  zoom?: (way: 1 | -1) => void;
}

export function ViewControls({ solid, eyes, isWhole, toggleWhole, zoom }: Props) {
  const t = useWords();
  const look = eyes?.look;
  return (
    <div class="mt-controls">
      {solid && (
        <Control name="solid" label={t("view-solid")} isOn={solid.isOn} press={solid.toggle}>
          3D
        </Control>
      )}
      {eyes && (
        <Control
          name="eyes"
          label={t("view-eyes")}
          isOn={!!look}
          press={eyes.canLook && eyes.toggle}
        />
      )}
      {look ? (
        <>
          <Control name="target" label={t("sight-next-target")} press={look.nextTarget} />
          <Control name="viewer" label={t("sight-next-viewer")} press={look.nextViewer} />
          <Control
            name="whole"
            label={t("sight-outside")}
            isOn={!!look.isOutside}
            press={look.toggleOutside}
          />
        </>
      ) : (
        <Control name="whole" label={t("zoom-to-fit")} isOn={isWhole} press={toggleWhole} />
      )}
      {zoom && !look && (
        <>
          <Control name="closer" label={t("zoom-in")} press={() => zoom(1)} />
          <Control name="farther" label={t("zoom-out")} press={() => zoom(-1)} />
        </>
      )}
    </div>
  );
}

interface ControlProps {
  name: keyof typeof OUTLINES | "solid";
  label: string;
  isOn?: boolean;
  press: false | (() => void);
  children?: ComponentChildren;
}

function Control({ name, label, isOn, press, children }: ControlProps) {
  return (
    <button
      type="button"
      data-control={name}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      disabled={!press}
      onClick={press || undefined}
    >
      {name === "solid" ? (
        children
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={OUTLINES[name]} />
        </svg>
      )}
    </button>
  );
}
