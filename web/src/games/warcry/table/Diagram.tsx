import { useCatalogue } from "../asking";
import { Board } from "./Board";
import { FacesContext } from "./card-facts";
import type { Props } from "./view";

/** The four lines alone. */
export function Diagram(props: Props) {
  const faces = useCatalogue().result?.cards;
  return (
    <FacesContext.Provider value={faces ?? {}}>
      <div class="cry-diagram">
        <Board {...props} />
      </div>
    </FacesContext.Provider>
  );
}
