import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { askWorkers, isStaticSite } from "../site/engine";
import { usePack } from "./packs";
import type { Method, Refusal, Reply, ReplyOf, RequestOf, Shelved } from "./protocol";
import { useHold } from "./Whole";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.id);
  }
}

export const OFFLINE = "error-offline";

/** The methods whose messages are typed by each game's own shapes. */
type OfGame =
  Extract<Method, `${string}career${string}`> | "answer" | "catalogue" | "list_shelf" | "shelve";

/** Asks play/service.py, and throws `Refused` if it will not or cannot answer. */
export const call: {
  <Name extends Method>(method: Name, params: RequestOf<Name>): Promise<ReplyOf<Name>>;
  <Result = never>(method: OfGame, params: object): Promise<NoInfer<Result>>;
} = exchange;

/** For a transport, whose own type says what each method takes and gives. */
export async function exchange<Result>(method: string, params: object): Promise<Result> {
  return resultOf(await (isStaticSite ? askWorkers : askServer)(method, params), params);
}

export function resultOf<Result>(reply: Reply, params: object = {}): Result {
  if ("result" in reply) return reply.result as Result;
  const refusal = reply.refusal ?? refusalOf(null);
  throw new Refused(holdsFile(params) ? refusal : withInnerPlace(refusal));
}

const holdsFile = ({ base64, query }: { base64?: string; query?: { data?: string } }) =>
  (base64 ?? query?.data) !== undefined;

/** A refusal of something that the player never saw as text, so that its keys mean nothing. */
export const withInnerPlace = ({ place, ...rest }: Refusal): Refusal => ({ ...rest, path: place });

async function askServer(method: string, params: object): Promise<Reply> {
  const offline = { refusal: { id: OFFLINE, args: {} } };
  const response = await fetch(`internal/${method}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(params),
  }).catch(() => null);
  // A proxy answers for a server that is down.
  if (!response || [502, 503, 504].includes(response.status)) return offline;
  return response.json().catch(() => ({}));
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refused ? error.refusal : { id: "error-unexpected", args: {} };
}

interface Answer<Result> {
  result?: Result;
  refusal?: Refusal;
  reload: () => void;
}

/** The latest answer to a request, asked again whenever the request changes. */
export const useCall: {
  <Name extends Method>(method: Name, params: RequestOf<Name>): Answer<ReplyOf<Name>>;
  <Result = never>(method: OfGame, params: object): Answer<NoInfer<Result>>;
} = useExchange;

function useExchange<Result>(method: string, params: object): Answer<Result> {
  const [{ to, ...answer }, setAnswer] = useState<Partial<Answer<Result>> & { to?: string }>({});
  const request = JSON.stringify(params);
  const reload = useCallback(() => {
    let wanted = true;
    exchange<Result>(method, JSON.parse(request)).then(
      (result) => wanted && setAnswer({ to: request, result }),
      (error) => wanted && setAnswer({ to: request, refusal: refusalOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [method, request]);
  useEffect(reload, [reload]);
  useHold(to !== request);
  return { ...answer, reload };
}

/** A player's saved things of one kind, such as decks. */
export function useShelf<Document>(game: string, kind: string) {
  const shelf = { game, kind, pack: usePack() };
  const { result, refusal, reload } = useCall<Shelved<Document>[]>("list_shelf", shelf);
  const items = useMemo(
    () => result?.map((item) => ({ ...item, fault: item.fault && withInnerPlace(item.fault) })),
    [result],
  );
  return {
    items,
    refusal,
    put: (name: string, document: Document) =>
      call<null>("shelve", { ...shelf, name, document }).then(reload),
    remove: (name: string) => call("unshelve", { game, kind, name }).then(reload),
  };
}
