import { useMemo } from "preact/hooks";
import type { Vocabulary } from "../../../ui/game";
import { useAnswer } from "../asking";

/** The words of the builder's form for an ability, for the library's form. */
export function useVocabulary(): Vocabulary {
  const form = useAnswer("ability_form", {}).result;
  return useMemo(() => {
    const records = Object.entries(form?.shapes ?? {}).map(([record, fields]) => [
      record,
      Object.fromEntries(fields.map(({ key, of }) => [key, form?.words[of]])),
    ]);
    return Object.fromEntries(records);
  }, [form]);
}
