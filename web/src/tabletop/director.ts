/** Decides when the camera follows the action, and when it is the player's. */
import { type Camera, eyeOf, gazing, mixed, OVERHEAD, panned, TILTED } from "./camera";
import { framed, including, keptOnTable, type Setting, type Volume, wholeTable } from "./framing";
import { clamped, type Point } from "./shapes";
import { towards, type Vector } from "./space";

const CLOSEST_ZOOM = 8;
const RADIANS_A_PIXEL = 0.006;
const PITCHES: Point = [0.15, 1.35];
const EYES = { pitches: [-1.2, 1.2] as Point, spreads: [0.35, 1.5] as Point };
/** From a model's eyes, the picture is about this many times as tall as its target. */
const TARGETS_TALL = 4.5;

/** A look from a model's eyes at something of some height. */
export interface Gaze {
  eye: Vector;
  at: Vector;
  height: number;
}

export interface Brief extends Setting {
  turned: boolean;
  isTilted: boolean;
  acting: Volume[];
  gaze?: Gaze;
}

/** Once the player has moved the camera it is `held`, and stirs only for what is out of sight. */
type Mode = "following" | "held" | "whole";

export class Director {
  mode: Mode = "following";
  private from: Camera = { ...OVERHEAD, at: [0, 0, 0], span: 1, yaw: 0 };
  private to = this.from;
  /** Where the camera was before it went to a model's eyes. */
  private parked?: Camera;
  private isTouched = false;
  private heeded = { stance: "", size: "", acting: "", gaze: "" };
  private progress = () => 1;

  /** `setOff` starts a glide, and gives a function that says what share of it is done. */
  constructor(
    private brief: Brief,
    private readonly setOff: () => () => number,
  ) {}

  get camera(): Camera {
    return this.isMoving ? mixed(this.from, this.to, this.progress()) : this.to;
  }

  get isMoving() {
    return this.progress() < 1;
  }

  direct(brief: Brief) {
    this.brief = brief;
    const last = this.heeded;
    const now = {
      stance: String([brief.isTilted, brief.turned, brief.width, brief.depth]),
      size: String(brief.size),
      acting: JSON.stringify(brief.acting),
      gaze: JSON.stringify(brief.gaze) ?? "",
    };
    const isNew = (key: keyof typeof now) => now[key] !== last[key];
    // A flat view cannot be drawn through a tilted camera, so that alone does not wait for a finger.
    if (this.isTouched && !isNew("stance")) return;
    if (brief.gaze) {
      this.heeded = { ...last, gaze: now.gaze };
      this.parked ??= this.to;
      if (isNew("gaze")) this.go(cameraFor(brief.gaze, brief.radius));
    } else if (isNew("stance") || isNew("size") || isNew("acting") || isNew("gaze")) {
      this.heeded = now;
      const base = isNew("stance") ? this.squaredUp() : (this.parked ?? this.to);
      const isFlattened = !brief.isTilted && (isNew("stance") || isNew("gaze"));
      const isOnlyResized = !(isNew("stance") || isNew("acting") || isNew("gaze") || this.isMoving);
      this.parked = undefined;
      this.go(this.wanted(base, isNew("acting")), !last.size || isFlattened || isOnlyResized);
    }
  }

  /** Nothing moves under a finger. A glide that it cut short goes on when it lifts. */
  touch() {
    if (this.isMoving && !this.parked) {
      this.go(this.camera, true);
      if (this.mode !== "held") this.heeded.acting = "";
    }
    this.isTouched = true;
  }

  release() {
    this.isTouched = false;
  }

  toggleWhole() {
    this.mode = this.mode === "whole" ? "following" : "whole";
    this.go(this.wanted(this.to, true));
  }

  /** Brings things into the picture, as a hint or the keyboard asks. */
  reveal(volumes: Volume[]) {
    if (this.isTouched || this.parked || this.mode === "whole") return;
    const all = this.mode === "following" ? [...this.brief.acting, ...volumes] : volumes;
    const next = including(this.to, all, this.brief);
    if (next !== this.to) this.go(next);
  }

  pan(by: Point) {
    if (this.parked) this.turn(by);
    else this.hold(panned(this.to, this.brief.size, by));
  }

  /** About a pixel, which stays where it is. */
  zoom(factor: number, about: Point) {
    if (this.parked)
      return this.gaze({ spread: clamped(this.to.spread / factor, ...EYES.spreads) });
    const { size } = this.brief;
    const offset = (sign: number): Point => [
      sign * (about[0] - size[0] / 2),
      sign * (about[1] - size[1] / 2),
    ];
    const centred = panned(this.to, size, offset(-1));
    this.hold(panned(this.scaled(centred, factor), size, offset(1)));
  }

  /** For a button, so it glides. */
  closeIn(factor: number, on: Vector = this.to.at) {
    this.hold(this.scaled({ ...this.to, at: on }, factor), false);
  }

  /** Goes round the table, or turns a model's head. Following carries on from the new side. */
  turn([x, y]: Point) {
    const { yaw, pitch, spread } = this.to;
    if (this.parked) {
      const rate = -spread / Math.min(...this.brief.size);
      return this.gaze({ yaw: yaw + x * rate, pitch: clamped(pitch + y * rate, ...EYES.pitches) });
    }
    const tilted = clamped(pitch + y * RADIANS_A_PIXEL, ...PITCHES);
    this.go({ ...this.to, yaw: yaw + x * RADIANS_A_PIXEL, pitch: tilted }, true);
  }

  private gaze(changes: Partial<Camera>) {
    this.go(gazing(eyeOf(this.to), this.brief.radius, { ...this.to, ...changes }), true);
  }

  /** From the player's own edge, with the whole table in view. */
  private squaredUp(): Camera {
    const { isTilted, turned } = this.brief;
    const camera = { ...this.to, ...(isTilted ? TILTED : OVERHEAD), yaw: turned ? Math.PI : 0 };
    if (this.mode === "held") this.mode = "following";
    return wholeTable(camera, this.brief);
  }

  private wanted(base: Camera, isNewAction: boolean): Camera {
    const { mode, brief } = this;
    const { acting } = brief;
    if (mode === "held") return isNewAction ? including(base, acting, brief) : base;
    return mode === "whole" || !acting.length
      ? wholeTable(base, brief)
      : framed(base, acting, brief);
  }

  private scaled(camera: Camera, factor: number): Camera {
    const whole = wholeTable(camera, this.brief).span;
    return { ...camera, span: clamped(camera.span / factor, whole / CLOSEST_ZOOM, whole) };
  }

  private hold(camera: Camera, isSudden = true) {
    this.mode = "held";
    this.go(keptOnTable(camera, this.brief), isSudden);
  }

  private go(to: Camera, isSudden = false) {
    if (to === this.to && !isSudden) return;
    [this.from, this.to] = [this.camera, to];
    this.progress = isSudden ? () => 1 : this.setOff();
  }
}

function cameraFor({ eye, at, height }: Gaze, distance: number): Camera {
  const [x, y, z] = towards(eye, at);
  const spread = clamped((TARGETS_TALL * height) / Math.hypot(x, y, z), ...EYES.spreads);
  const way = { yaw: Math.atan2(x, y), pitch: Math.atan2(-z, Math.hypot(x, y)), spread };
  return gazing(eye, distance, way);
}
