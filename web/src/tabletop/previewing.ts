import { useEffect, useRef, useState } from "preact/hooks";
import { refusalOf } from "../ui/api";
import type { Refusal } from "../ui/protocol";

interface Answer<Result> {
  result?: Result;
  refusal?: Refusal;
  /** False while the answer is still to an earlier query about the same subject. */
  isCurrent: boolean;
}

/**
 * The engine's answer to a query that changes as fast as a drag does. Only one request is out at
 * a time, and the last answer stays until the next comes or the `subject` changes.
 */
export function usePreview<Query extends object, Result>(
  preview: (query: Query) => Promise<Result>,
  subject: string,
  query?: Query,
): Answer<Result> {
  const wanted = query && JSON.stringify(query);
  const [got, setGot] = useState<{
    subject: string;
    query: string;
    result?: Result;
    refusal?: Refusal;
  }>();
  const isBusy = useRef(false);
  const isCurrent = got?.subject === subject && got.query === wanted;

  useEffect(() => {
    if (!query || !wanted || isCurrent || isBusy.current) return;
    isBusy.current = true;
    const settle = (answer: object) => {
      isBusy.current = false;
      setGot({ subject, query: wanted, ...answer });
    };
    preview(query).then(
      (result) => settle({ result }),
      (error) => settle({ refusal: refusalOf(error) }),
    );
  });

  return wanted && got?.subject === subject
    ? { result: got.result, refusal: got.refusal, isCurrent }
    : { isCurrent: false };
}
