import type { Language } from "../ui/words";

/** The only words that are not in the Fluent files, since it is those that have not come. */
const WORDS = {
  en: ["The English text could not be downloaded. Check the connection.", "Try again"],
  ja: ["日本語の文面を読み込めませんでした。接続を確かめてください。", "もう一度試す"],
};

export function MissingWords({ language }: { language: Language }) {
  const [cause, retry] = WORDS[language];
  return (
    <div class="notice row missing-words" role="alert" lang={language}>
      {cause}
      {/* A browser remembers a failed import for as long as the page lives. */}
      <button type="button" onClick={() => location.reload()}>
        {retry}
      </button>
    </div>
  );
}
