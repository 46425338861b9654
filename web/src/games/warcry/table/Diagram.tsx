import { useCatalogue } from "../asking";
import { FacesContext } from "./card-facts";
import { Lines } from "./Line";
import type { Props } from "./view";

/** The four lines alone. */
export function Diagram(props: Props) {
  const faces = useCatalogue().result?.cards;
  return (
    <FacesContext.Provider value={faces ?? {}}>
      <div class="cry-diagram">
        <Lines {...props} />
      </div>
    </FacesContext.Provider>
  );
}
