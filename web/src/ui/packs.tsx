/** The pack that a form or an editor works with. What they ask of the rules goes with it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { WithLooks } from "./looks";
import type { Args } from "./protocol";

const PackContext = createContext<Args | undefined>(undefined);
let onShow: Args | undefined;

export const usePack = () => useContext(PackContext);

/** The same pack, for a request that is made outside drawing. */
export const packOnShow = () => onShow;

export function WithPack({ pack, children }: { pack?: Args; children: ComponentChildren }) {
  useLayoutEffect(() => {
    onShow = pack;
    return () => {
      onShow = undefined;
    };
  }, [pack]);
  return (
    <PackContext.Provider value={pack}>
      <WithLooks content={pack}>{children}</WithLooks>
    </PackContext.Provider>
  );
}
