/** Inside a `wn-token`. Cinnabar's has a broken rim, so that colour is not the only sign. */
export function Base({ radius }: { radius: number }) {
  return (
    <>
      <circle class="wn-base" r={radius} />
      <circle class="wn-rim" r={radius - 7} pathLength={24} />
    </>
  );
}
