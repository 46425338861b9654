/** Owns the WebGL context. It draws only when the picture has changed, and never in a loop. */
import {
  ColorManagement,
  LinearSRGBColorSpace,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { axesOfCamera, distanceOf, type Lens, NEAREST } from "../camera";
import { halosOf } from "../marking";
import type { Picture } from "../picture";
import { only } from "../scene";
import { GROUND } from "./Atelier";
import { Drapes } from "./drapes";
import { Figures } from "./figures";
import { Terrain } from "./terrain";

const DENSEST = 2;

/** A context that is `lost` may come back. Where WebGL is `missing`, it will not. */
export type Health = "starting" | "ready" | "lost" | "missing";

// Nothing is lit on the GPU, so colours pass through as they are and blend as they do in CSS.
ColorManagement.enabled = false;

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new PerspectiveCamera();
  private readonly terrain = new Terrain();
  private readonly drapes: Drapes;
  private readonly figures: Figures;
  private readonly world = new Scene();
  private readonly listening = new AbortController();
  private picture?: Picture;
  private shown = "";
  private size = "";
  private frame = 0;

  /** Nothing, where there is no WebGL. `probe` is an SVG element on which styles can be tried. */
  static on(canvas: HTMLCanvasElement, probe: Element, onHealth: (health: Health) => void) {
    const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
    return context ? new Stage(canvas, context, probe, onHealth) : undefined;
  }

  private constructor(
    canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
    probe: Element,
    private readonly onHealth: (health: Health) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.setClearAlpha(0);
    [this.drapes, this.figures] = [new Drapes(probe), new Figures(probe)];
    this.world.add(this.terrain, this.drapes, this.figures);
    canvas.addEventListener("webglcontextlost", () => onHealth("lost"), this.listening);
    // three.js has listened first, and will send everything to the new context as it draws.
    canvas.addEventListener("webglcontextrestored", () => this.drawSoon(), this.listening);
  }

  show(picture: Picture) {
    this.picture = picture;
    const { scene, lens, standing, isSolid } = picture;
    const ground = JSON.stringify([
      [scene.width, scene.depth, isSolid],
      scene.terrain.map(({ corners, height, bands }) => [corners, height, bands]),
    ]);
    const paths = only("line", scene.marks).filter(({ isAloft }) => !isAloft);
    const marks = [...only("area", scene.marks), ...halosOf(standing), ...paths];
    const models = standing.map(
      ({ piece: { id, figure }, foot }) => figure && [id, foot, figure.height, figure.isFaint],
    );
    const wanted = JSON.stringify([ground, marks, models, lens.camera, lens.size]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.terrain.show(scene, ground);
    this.drapes.show(marks, picture, String(this.terrain.children[0]?.id));
    this.figures.show(standing, lens.camera.yaw);
    this.aim(lens, Math.max(scene.width, scene.depth));
    // At once, so that the canvas keeps step with the labels over it.
    this.draw();
  }

  receive(id: string, print: HTMLCanvasElement) {
    if (id !== GROUND) this.figures.print(id, print);
    else if (this.picture) this.terrain.print(print, this.picture.scene);
    this.drawSoon();
  }

  dispose() {
    cancelAnimationFrame(this.frame);
    this.listening.abort();
    for (const part of [this.terrain, this.drapes, this.figures]) part.free();
    this.renderer.dispose();
    // A browser allows few contexts, and would keep this one until it was collected.
    if (!this.context.isContextLost()) this.renderer.forceContextLoss();
  }

  private aim({ camera: view, size: [width, height], eye, focal }: Lens, extent: number) {
    const { camera } = this;
    const distance = distanceOf(view);
    camera.position.set(...eye);
    camera.up.set(...axesOfCamera(view).up);
    camera.lookAt(...view.at);
    camera.fov = (2 * Math.atan(height / 2 / focal) * 180) / Math.PI;
    camera.aspect = width / height;
    camera.near = Math.max(distance * NEAREST, distance - 2 * extent);
    camera.far = distance + 2 * extent;
    camera.updateProjectionMatrix();
    const density = Math.min(DENSEST, devicePixelRatio);
    if (this.size !== String([width, height, density])) {
      this.size = String([width, height, density]);
      this.renderer.setDrawingBufferSize(width, height, density);
    }
  }

  /** Prints come in bursts. */
  private drawSoon() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  private draw() {
    cancelAnimationFrame(this.frame);
    if (!this.terrain.isPrinted || this.context.isContextLost()) return;
    if (this.picture?.isSolid) this.renderer.render(this.world, this.camera);
    else this.onHealth("ready");
  }
}
