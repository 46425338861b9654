import type { Question } from "../ui/Confirm";
import { download } from "../ui/files";
import type { Ask, Summary } from "../ui/protocol";
import type { Words } from "../ui/words";
import { awayIn } from "./standing";

type Facts = Pick<Summary, "outcome" | "practice" | "players" | "here">;

export const mayExport = (match: Facts) => match.outcome !== null || !awayIn(match).length;

/** Saves a match's record, asking first if that would show its player a live game's secrets. */
export function exportRecord(
  t: Words,
  { outcome, practice }: Facts,
  request: Ask,
  ask: (question: Question) => void,
  report: (work: Promise<unknown>) => void,
) {
  const save = async () => {
    const file = await request("export_record", {});
    download(file.name, file.text);
  };
  if (outcome || practice) return report(save());
  ask({
    text: t("ask-export"),
    yes: t("export-as-practice"),
    onYes: () => report(request("mark_practice", {}).then(save)),
  });
}
