import { FacesContext, useCatalogue } from "./card-facts";
import { Line } from "./Line";
import type { Props } from "./Table";

/** The four lines alone. */
export function Diagram(props: Props) {
  const faces = useCatalogue().result?.cards;
  const [near, far] = [props.nearest, 1 - props.nearest];
  return (
    <FacesContext.Provider value={faces ?? {}}>
      <div class="cry-diagram">
        <Line {...props} seat={far} line="reserve" />
        <Line {...props} seat={far} line="battle" />
        <Line {...props} seat={near} line="battle" />
        <Line {...props} seat={near} line="reserve" />
      </div>
    </FacesContext.Provider>
  );
}
