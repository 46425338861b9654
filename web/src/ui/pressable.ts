/** The way that each arrow key moves something, on the screen. */
export const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The attributes of something that can be pressed, by pointer or by key. */
export function pressable(
  target: string,
  label: string | undefined,
  isLit: boolean,
  press: () => void,
) {
  return {
    "data-target": target,
    "data-lit": isLit || undefined,
    role: "button" as const,
    tabindex: isLit ? 0 : -1,
    "aria-label": label,
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  };
}
