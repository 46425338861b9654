/** Parts of the page that are fetched when they are first wanted. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "./Notice";
import type { Refusal } from "./protocol";
import { useWords } from "./words";

export interface Lazy<Value> {
  value?: Value;
  refusal?: Refusal;
  /** Settles once there is one or the other. */
  fetch: () => Promise<void>;
}

export function lazily<Value>(load: () => Promise<Value>): Lazy<Value> {
  let fetching: Promise<void> | undefined;
  const settle = async () => {
    try {
      part.value = await load();
    } catch (error) {
      part.refusal = { id: "error-engine", args: { cause: (error as Error).name } };
    }
  };
  const part: Lazy<Value> = { fetch: () => (fetching ??= settle()) };
  return part;
}

/** Fetches it, and draws again when it has come. */
export function useLazy<Value>(part?: Lazy<Value>): Omit<Lazy<Value>, "fetch"> {
  const [, setSettled] = useState<object>();
  const isAwaited = !part?.value && !part?.refusal;
  useEffect(() => {
    if (isAwaited) part?.fetch().then(() => setSettled({}));
  }, [part, isAwaited]);
  return part ?? {};
}

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const part = lazily(load);
  return function Fetched(props: Props) {
    const { value: Component, refusal } = useLazy(part);
    return Component ? <Component {...props} /> : <Awaited refusal={refusal} />;
  };
}

/** A page that has not come yet, or why it will not. */
export function Awaited({ refusal }: { refusal?: Refusal }) {
  const t = useWords();
  if (!refusal) return null;
  return (
    <main class="page">
      <Notice refusal={refusal} />
      <div>
        <button type="button" onClick={() => location.reload()}>
          {t("reload")}
        </button>
      </div>
    </main>
  );
}
