export function Rope({ rope, goal, label }: { rope: number; goal: number; label?: string }) {
  const steps = Array.from({ length: 2 * goal + 1 }, (_, step) => step - goal);
  return (
    <svg
      class="tug-rope"
      viewBox={`${-goal - 1} -1 ${2 * goal + 2} 2`}
      role="img"
      aria-label={label}
    >
      <path d={`M${-goal - 1} 0H${goal + 1}`} />
      {steps.map((step) => (
        <path
          key={step}
          d={`M${step} -0.4V0.4`}
          data-side={Math.abs(step) === goal ? Number(step > 0) : undefined}
        />
      ))}
      <circle r="0.3" style={{ translate: `${-rope}px` }} />
    </svg>
  );
}
