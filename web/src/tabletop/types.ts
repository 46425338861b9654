// Written from Python's types by `make types`. Do not edit.

export type Planning = {
  handle: Handle;
  hints: Hints;
  verdict: Verdict;
  draft: Draft;
  viewpoint: Viewpoint;
  sighting: Sighting;
}
export type Handle = {
  verb: string;
  subject: string;
  reach?: number;
}
export type Hints = {
  verb: string;
  at?: [number, number];
  point?: string;
}
export type Verdict = {
  action: string;
  legal: boolean;
  refusal?: Objection;
  spots?: Ghost[];
  path?: [number, number][];
  cost?: number;
}
export type Objection = {
  id: string;
  args: {
    [k: string]: unknown;
  };
  game: string | null;
  rule: string;
}
export type Ghost = {
  x: number;
  y: number;
  z: number;
  radius: number;
  model: string;
}
export type Draft = {
  verb: string;
  subject?: string;
  bends?: [number, number][];
  end?: [number, number] | null;
}
export type Viewpoint = {
  model: string;
  end?: [number, number] | null;
  pose?: string;
}
export type Sighting = {
  model: string;
  verdict: "clear" | "cover" | "hidden";
  why: Message;
  eye: [number, number, number];
  middle: [number, number, number];
  lines: SightLine[];
  blocker?: Blocker;
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type SightLine = {
  start: [number, number, number];
  end: [number, number, number];
  stopped_at?: number;
}
export type Blocker = {
  corners: [number, number][];
  height: number;
}
