import { expect, test, vi } from "vitest";
import { play } from "./sounds";

test("sound that iOS has interrupted comes back at the next touch, with none saved up", () => {
  const resume = vi.fn(async () => {});
  const page = new EventTarget();
  class Interrupted {
    state = "interrupted";
    sampleRate = 2;
    resume = resume;
    createBuffer = () => ({ length: 1, getChannelData: () => new Float32Array(1) });
  }
  const voice = vi.fn();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("AudioContext", Interrupted);
  vi.stubGlobal("OscillatorNode", voice);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));

  play("turn");
  expect(resume).toHaveBeenCalledTimes(1);
  expect(voice).not.toHaveBeenCalled();
  page.dispatchEvent(new Event("pointerup"));
  expect(resume).toHaveBeenCalledTimes(2);
});
