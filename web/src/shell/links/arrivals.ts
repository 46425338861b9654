/** Carries word that a link has just been opened over to the page of its match. */
import type { Screen } from "../../ui/protocol";

type Arrival = Pick<Screen, "id" | "notice">;

let last: Arrival | undefined;

export function noteArrival(arrival: Arrival) {
  last = arrival;
}

export function takeArrival(id: string) {
  const arrival = last?.id === id ? last : undefined;
  last = undefined;
  return arrival;
}
