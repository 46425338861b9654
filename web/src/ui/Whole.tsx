import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Gives the way to let go. */
const Hold = createContext<(() => () => void) | null>(null);

interface Props {
  /** It waits for this too, which was asked for outside it. */
  isWaiting?: boolean;
  onShown?: () => void;
  children: ComponentChildren;
}

/** Shows its children at once, when all that they ask for has come, so none pushes another aside. */
export function Whole({ isWaiting, onShown, children }: Props) {
  const [isShown, setShown] = useState(false);
  const hold = useMemo(() => {
    let holders = 0;
    return () => {
      holders++;
      return () => {
        holders--;
        // An answer may draw something that has a question of its own.
        queueMicrotask(() => holders || setShown(true));
      };
    };
  }, []);
  useLayoutEffect(() => (isWaiting ? hold() : hold()()), [isWaiting, hold]);
  useLayoutEffect(() => {
    if (isShown) onShown?.();
  }, [isShown]);
  return (
    <Hold.Provider value={hold}>
      <div class="whole" aria-busy={!isShown}>
        {children}
      </div>
    </Hold.Provider>
  );
}

/** Keeps the `Whole` around it waiting. */
export function useHold(isWaiting: boolean) {
  const hold = useContext(Hold);
  useLayoutEffect(() => (isWaiting ? hold?.() : undefined), [isWaiting, hold]);
}
