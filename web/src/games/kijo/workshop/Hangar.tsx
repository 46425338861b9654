import "./workshop.css";
import { useDraft } from "../../../ui/drafts";
import { Icon } from "../../../ui/Icon";
import { Notice } from "../../../ui/Notice";
import { Picker } from "../../../ui/Picker";
import { Sharing } from "../../../ui/Sharing";
import { useWords } from "../../../ui/words";
import { ask, useAnswer, useCatalogue } from "../asking";
import { isBuiltIn, picture } from "../pictures";
import { damageText, itemText, numbersText } from "../table/Cards";
import { Portrait } from "../table/Token";
import { GAME, nameOf } from "../table/view";
import type { Design } from "../types";

const BLANK: Design = { version: 1, name: "", model: "", profile: "badger", items: [] };

/** The AT builder. */
export function Hangar() {
  const t = useWords();
  const catalogue = useCatalogue().result;
  const [design, setDesign] = useDraft(`${GAME}.at`, BLANK);
  const review = useAnswer("review", { ...design, name: "" });
  if (!catalogue) return null;

  const change = (changes: Partial<Design>) => setDesign({ ...design, ...changes, model: "" });
  const { items } = design;
  const isWeapon = (id: string) => Object.keys(catalogue.items[id]?.weapons ?? {}).length > 0;
  const without = (index: number) => items.filter((_, other) => other !== index);
  const stock = Object.values(catalogue.designs).map((each): [string, Design] => [
    nameOf(t, each),
    each,
  ]);
  const held = items.findIndex(isWeapon);
  return (
    <main class="page kj-hangar">
      <h1>{t("page-hangar")}</h1>
      <Sharing
        game={GAME}
        kind="at"
        draft={design}
        stock={[[t("bare-at"), BLANK], ...stock]}
        read={(data) => ask("import_at", { data })}
        onName={(name) => setDesign({ ...design, name })}
        onOpen={setDesign}
      />
      <Picker
        legend={t("profile")}
        value={design.profile}
        options={Object.entries(catalogue.profiles).map(([id, profile]) => ({
          value: id,
          label: (
            <>
              <Icon {...picture(id)} /> {t(`name-${id}`)}
            </>
          ),
          detail: [
            t(isBuiltIn(id) ? `about-${id}` : "pack-term"),
            numbersText(t, profile),
            t("sheet-kit", { ...profile }),
          ].join(" · "),
        }))}
        onChange={(profile) => change({ profile })}
      />
      <div class="panel kj-built">
        <Portrait profile={design.profile} side={0} />
        <div>
          <h2>{nameOf(t, design)}</h2>
          <div role="status">
            {review.result &&
              `${numbersText(t, review.result)} · ${t("name-fists")} ${damageText(review.result.fists)}`}
            {review.result?.burdened && <p class="notice">{t("sheet-burdened")}</p>}
          </div>
          <Notice refusal={review.refusal} game={GAME} />
          <small class="soft">
            {t("carried", { count: items.length, most: catalogue.most.items })}
          </small>
          <ul>
            {items.map((id, index) => (
              <li key={index} class="row">
                <Icon {...picture(id)} />
                <b>{t(`name-${id}`)}</b>
                {index === held && <span class="tag">{t("in-hand")}</span>}
                {index !== held && isWeapon(id) && (
                  <button type="button" onClick={() => change({ items: [id, ...without(index)] })}>
                    {t("put-in-hand")}
                  </button>
                )}
                <button
                  type="button"
                  aria-label={t("remove", { name: t(`name-${id}`) })}
                  onClick={() => change({ items: without(index) })}
                >
                  ×
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
      <h2>{t("armoury")}</h2>
      <div class="kj-armoury">
        {Object.entries(catalogue.items).map(([id, item]) => (
          <button
            key={id}
            type="button"
            data-item={id}
            disabled={items.length >= catalogue.most.items || (!isWeapon(id) && items.includes(id))}
            onClick={() => change({ items: [...items, id] })}
          >
            <Icon {...picture(id)} />
            <b>{t(`name-${id}`)}</b>
            <small>{itemText(t, item)}</small>
          </button>
        ))}
      </div>
    </main>
  );
}
