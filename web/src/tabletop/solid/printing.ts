/** Copies a drawing on the page to a canvas, so that 3D shows the same art as the flat view. */

const STYLES = [
  ...["display", "opacity", "color", "fill", "fill-opacity", "paint-order", "vector-effect"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];

/** An image cannot see the page's style sheets, so each element takes its own style along. */
function standalone(drawing: SVGSVGElement): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const originals = drawing.querySelectorAll("*");
  copy.querySelectorAll<SVGElement>("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index] as Element);
    for (const name of STYLES) {
      // Some browsers put the page's address before a pattern's name.
      element.style.setProperty(name, style.getPropertyValue(name).replace(/url\(".*#/, 'url("#'));
    }
  });
  return new XMLSerializer().serializeToString(copy);
}

export async function printed(drawing: SVGSVGElement): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(drawing))}`;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [drawing.width.baseVal.value, drawing.height.baseVal.value];
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

export interface Paint {
  fill?: { colour: string; opacity: number };
  stroke?: { colour: string; width: number; dashes: number[] };
}

/** How marks.css paints a mark, as found by giving its tone to an element on the page. */
export function paintOf(probe: Element, kind: string, tone: string, side?: number): Paint {
  const attributes = { class: `mt-${kind}`, "data-tone": tone, "data-side": String(side) };
  for (const [name, value] of Object.entries(attributes)) probe.setAttribute(name, value);
  const { fill, fillOpacity, stroke, strokeWidth, strokeDasharray } = getComputedStyle(probe);
  const dashes = (strokeDasharray.match(/[\d.]+/g) ?? []).map(Number);
  return {
    fill: fill === "none" ? undefined : { colour: fill, opacity: Number(fillOpacity) },
    stroke:
      stroke === "none" ? undefined : { colour: stroke, width: parseFloat(strokeWidth), dashes },
  };
}
