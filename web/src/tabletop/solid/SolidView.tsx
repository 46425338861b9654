/** The 3D view's canvas. This folder, with three.js, is fetched only when that view is opened. */
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../picture";
import { Atelier, type OnPrint } from "./Atelier";
import { type Health, Stage } from "./stage";

export function SolidView({
  picture,
  onHealth,
}: {
  picture: Picture;
  onHealth: (health: Health) => void;
}) {
  const [canvas, probe] = [useRef<HTMLCanvasElement>(null), useRef<SVGGElement>(null)];
  const [stage, setStage] = useState<Stage>();
  useLayoutEffect(() => {
    const made =
      canvas.current && probe.current && Stage.on(canvas.current, probe.current, onHealth);
    if (made) setStage(made);
    else onHealth("missing");
    return () => {
      made?.dispose();
      onHealth("starting");
    };
  }, []);
  useLayoutEffect(() => stage?.show(picture));
  const onPrint: OnPrint = useCallback((id, print) => stage?.receive(id, print), [stage]);
  return (
    <>
      <canvas ref={canvas} />
      <div class="mt-atelier">
        <svg aria-hidden="true">
          <g ref={probe} />
        </svg>
        {stage && <Atelier scene={picture.scene} onPrint={onPrint} />}
      </div>
    </>
  );
}
