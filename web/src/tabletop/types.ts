// Written from Python's types by `make types`. Do not edit.

export type Planning = {
  handle: Handle;
  hints: Hints;
  verdict: Verdict;
  draft: Draft;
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
