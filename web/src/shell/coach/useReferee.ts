/** What the referee may adjust, and the touches on the table that pick it. */
import { useEffect, useState } from "preact/hooks";
import type { Lifting } from "../../tabletop/lifting";
import type { Screen } from "../../ui/protocol";
import { posed, type Touching } from "../../ui/touching";
import type { Subject } from "../../ui/types";
import type { Match } from "../match/usePlayback";

export type Offer = Subject["offers"][number];

export const keyOf = ({ name, target }: Subject) => target ?? JSON.stringify(name);

const placeOf = (subject?: Subject) => subject?.offers.find((offer) => offer.kind === "Place");

export function useReferee({ revision }: Screen, { ask, send, refuse }: Match, isOpen: boolean) {
  const [listed, setListed] = useState<{ subjects: Subject[]; revision: number }>();
  const [chosen, choose] = useState<string>();
  useEffect(() => {
    if (!isOpen) return;
    ask("list_adjustments", {}).then((subjects) => setListed({ subjects, revision }), refuse);
  }, [ask, refuse, isOpen, revision]);

  const subjects = listed?.subjects ?? [];
  const subject = subjects.find((one) => keyOf(one) === chosen);
  // An offer's number holds only for the position that it was listed for.
  const adjust = (offer: Offer, value?: unknown) =>
    send("adjust", { number: offer.number, value, revision: listed?.revision });

  const touches = new Map<string, () => void>();
  for (const { target } of subjects) {
    if (target) touches.set(target, () => choose(target === chosen ? undefined : target));
  }
  const places = (subject?.offers ?? []).flatMap((offer) =>
    (offer.kind === "OneOf" ? offer.options : []).flatMap(({ target, value }) =>
      target && value !== offer.value ? { target, offer, value } : [],
    ),
  );
  for (const { target, offer, value } of places) touches.set(target, () => adjust(offer, value));
  const lit = places.length ? places.map(({ target }) => target) : [...touches.keys()];
  const touching: Touching = {
    ...posed([], subject?.target ? [subject.target] : [], (target) => touches.get(target)?.()),
    next: new Map(lit.map((target) => [target, []])),
    clear: () => choose(undefined),
  };
  const chosenPlace = placeOf(subject);
  const lifting: Lifting = {
    places: new Map(
      subjects.flatMap((one) => {
        const place = placeOf(one);
        return place ? [[keyOf(one), place.value]] : [];
      }),
    ),
    drop(target, at) {
      const place = placeOf(subjects.find((one) => one.target === target));
      choose(target);
      if (place) adjust(place, at);
    },
    tap: chosenPlace && ((at) => adjust(chosenPlace, at)),
  };
  return { subjects, subject, choose, adjust, touching, lifting };
}

export type Refereeing = ReturnType<typeof useReferee>;
