/** Models: each a standee of its true height, on its base, turned to face the eye. */
import {
  CanvasTexture,
  CircleGeometry,
  CylinderGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from "three";
import type { Standing } from "../picture";
import type { Figure } from "../scene";
import { ORDER, ordered } from "./parts";
import { paintOf } from "./printing";

/** As a share of its radius. */
const BASE_THICKNESS = 0.16;
const GHOSTLY = 0.68;
const FAINT = 0.24;
const THROUGH_WALLS = 0.55;

/** Each is of unit size, and rises from the origin. */
const shapes = () => ({
  card: new PlaneGeometry(2, 1).translate(0, 0.5, 0).rotateX(Math.PI / 2),
  rim: new CylinderGeometry(0.93, 1, 1, 28, 1, true).translate(0, 0.5, 0).rotateX(Math.PI / 2),
  top: new CircleGeometry(0.93, 28).translate(0, 0, 1),
});

class Standee extends Group {
  private readonly paints = {
    card: new MeshBasicMaterial({ transparent: true, alphaTest: 0.05 }),
    // Drawn before any model, and only where terrain is nearer.
    hidden: new MeshBasicMaterial({
      ...{ transparent: true, alphaTest: 0.05 },
      ...{ depthFunc: GreaterDepth, depthWrite: false },
    }),
    rim: new MeshBasicMaterial({ transparent: true }),
    top: new MeshBasicMaterial({ transparent: true }),
  };
  private readonly card = new Group();
  private readonly base = new Group();

  constructor({ card, rim, top }: ReturnType<typeof shapes>, colour: string) {
    super();
    const { paints } = this;
    paints.top.color.set(colour);
    paints.rim.color.set(colour).multiplyScalar(0.55);
    this.card.add(
      ordered(ORDER.throughWalls, new Mesh(card, paints.hidden)),
      ordered(ORDER.models, new Mesh(card, paints.card)),
    );
    this.base.add(
      ordered(ORDER.models - 0.5, new Mesh(rim, paints.rim)),
      ordered(ORDER.models - 0.5, new Mesh(top, paints.top)),
    );
    this.card.visible = false;
    this.add(this.card, this.base);
  }

  stand({ piece: { radius }, foot }: Standing, { height, ghost, isFaint }: Figure, facing: number) {
    this.position.set(...foot);
    this.card.scale.set(radius, 1, height);
    this.card.rotation.z = facing;
    this.base.scale.set(radius, radius, radius * BASE_THICKNESS);
    const { card, rim, top, hidden } = this.paints;
    const opacity = isFaint ? FAINT : ghost ? GHOSTLY : 1;
    for (const paint of [card, rim, top]) Object.assign(paint, { opacity, depthWrite: !isFaint });
    hidden.opacity = opacity * THROUGH_WALLS;
  }

  print(canvas: HTMLCanvasElement) {
    const { card, hidden } = this.paints;
    card.map?.dispose();
    const map = Object.assign(new CanvasTexture(canvas), { anisotropy: 2 });
    for (const paint of [card, hidden]) Object.assign(paint, { map, needsUpdate: true });
    this.card.visible = true;
  }

  free() {
    this.paints.card.map?.dispose();
    for (const paint of Object.values(this.paints)) paint.dispose();
    this.removeFromParent();
  }
}

export class Figures extends Group {
  private readonly shapes = shapes();
  private readonly standees = new Map<string, Standee>();

  constructor(private readonly probe: Element) {
    super();
  }

  show(models: Standing[], yaw: number) {
    const gone = new Set(this.standees.keys());
    for (const standing of models) {
      const { id, figure } = standing.piece;
      if (!figure) continue;
      gone.delete(id);
      (this.standees.get(id) ?? this.made(id, figure)).stand(standing, figure, -yaw);
    }
    for (const id of gone) {
      this.standees.get(id)?.free();
      this.standees.delete(id);
    }
  }

  print(id: string, canvas: HTMLCanvasElement) {
    this.standees.get(id)?.print(canvas);
  }

  free() {
    this.show([], 0);
    for (const shape of Object.values(this.shapes)) shape.dispose();
  }

  private made(id: string, { side }: Figure) {
    const colour = paintOf(this.probe, "base", "", side).fill?.colour ?? "";
    const standee = new Standee(this.shapes, colour);
    this.standees.set(id, standee);
    this.add(standee);
    return standee;
  }
}
