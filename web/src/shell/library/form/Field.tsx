/** One form for any JSON Schema: a field chooses its control, and a group holds more fields. */
import "./form.css";
import type { ComponentChildren } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { Notice } from "../../../ui/Notice";
import { Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { Control, Suggestions, useWordFor } from "./Control";
import { type Fault, type FieldProps, FormContext, faultIn } from "./context";
import { PicturePicker } from "./PicturePicker";
import { blank, fits, isTable, PICTURE, resolved, type Shape, valuesOf } from "./shapes";

const LOOK = ["name", "name_ja", "picture"];
/** An entry with no more keys than this shows them all. Others are offered in a list. */
const MOST_SHOWN = 14;

export function Field(props: FieldProps) {
  const shape = resolved(useContext(FormContext).root, props.shape);
  if (shape.$ref === PICTURE) {
    return (
      <Group {...props} about={shape.description}>
        <PicturePicker {...props} icons={shape.anyOf?.[0]?.enum?.map(String) ?? []} />
      </Group>
    );
  }
  if (shape.anyOf) return <Union {...props} shape={shape} />;
  if (shape.type === "array") return <List {...props} shape={shape} />;
  if (shape.type !== "object") return <Single {...props} />;
  if (!shape.properties) return <Mapping {...props} />;
  const isThere = props.value !== undefined;
  const onRemove = props.isRequired || !isThere ? undefined : () => props.onChange(undefined);
  return (
    <Group
      onRemove={onRemove}
      {...props}
      fault={isThere ? undefined : props.fault}
      about={shape.description}
    >
      {isThere ? (
        <Fields {...props} />
      ) : (
        <Add shape={shape} label={props.label} onAdd={props.onChange} />
      )}
    </Group>
  );
}

/** The keys of a record. */
export function Fields({ isEntry, ...props }: FieldProps & { isEntry?: boolean }) {
  const t = useWords();
  const { root, habits } = useContext(FormContext);
  const { properties = {}, required = [] } = resolved(root, props.shape);
  const record = isTable(props.value) ? props.value : {};
  // A field that has been emptied stays, since it is probably about to be filled.
  const [touched, setTouched] = useState<string[]>([]);
  const put = (key: string, value: unknown) => {
    setTouched([...touched, key]);
    props.onChange({ ...record, [key]: value });
  };
  const fields = Object.entries(properties)
    .filter(([key]) => key !== "version")
    .sort(([one], [other]) => Number(LOOK.includes(other)) - Number(LOOK.includes(one)));
  const isShown = ([key, field]: [string, Shape]) =>
    habits.usual.has(field) ||
    [...required, ...touched, props.fault?.steps[0]].includes(key) ||
    record[key] !== undefined ||
    (isEntry && (fields.length <= MOST_SHOWN || LOOK.includes(key)));
  const hidden = fields.filter((field) => !isShown(field));
  const reveal = (key: string) => {
    const field = resolved(root, properties[key] ?? {});
    put(key, field.properties ? blank(root, field) : undefined);
  };
  const isPlaced = fields.some(([key]) => faultIn(props.fault, key));
  return (
    <div class="field-grid">
      {fields.filter(isShown).map(([key, field]) => (
        <Field
          key={key}
          shape={field}
          label={field.title ?? key}
          under={key}
          value={record[key]}
          onChange={(value) => put(key, value)}
          isRequired={required.includes(key)}
          fault={faultIn(props.fault, key)}
        />
      ))}
      {hidden.length > 0 && (
        <div class="more-fields">
          <Select
            key={hidden.length}
            aria-label={t("form-more")}
            value=""
            options={[
              ["", t("form-more")],
              ...hidden.map(([key, it]): [string, string] => [key, it.title ?? key]),
            ]}
            onChange={(key) => key && reveal(key)}
          />
        </div>
      )}
      {!isPlaced && <Complaint fault={props.fault} />}
    </div>
  );
}

function Single(props: FieldProps) {
  const { label, isItem, fault, onRemove } = props;
  const { description, type } = resolved(useContext(FormContext).root, props.shape);
  const id = useId();
  return (
    <div class="field" data-type={type}>
      <label for={id} class={isItem ? "unseen" : undefined}>
        {label}
      </label>
      <div class="field-line">
        <Control {...props} id={id} aboutId={`${id}-about`} />
        {onRemove && <Remove label={label} onRemove={onRemove} />}
      </div>
      <div id={`${id}-about`}>
        <Complaint fault={fault} />
        {description && <small class="soft">{description}</small>}
      </div>
    </div>
  );
}

function List(props: FieldProps) {
  const t = useWords();
  const { shape, label, fault, onChange } = props;
  const { items: item = {}, minItems = 0, maxItems = Infinity } = shape;
  const given = props.value ?? shape.default;
  const items: unknown[] = Array.isArray(given) ? given : [];
  const isPlaced = items.some((_, index) => faultIn(fault, index));
  const put = (all: unknown[]) =>
    onChange(all.length || props.isRequired || items === shape.default ? all : undefined);
  return (
    <Group {...props} fault={isPlaced ? undefined : fault} about={shape.description}>
      <div class="items">
        {items.map((value, index) => (
          <Field
            key={`${index} of ${items.length}`}
            shape={item}
            label={t("form-item", { label, number: index + 1 })}
            under={props.under}
            value={value}
            onChange={(next) => put(items.map((old, at) => (at === index ? (next ?? "") : old)))}
            onRemove={
              items.length > minItems ? () => put(items.filter((_, at) => at !== index)) : undefined
            }
            fault={faultIn(fault, index)}
            isRequired
            isItem
          />
        ))}
        {items.length < maxItems && (
          <Add shape={item} label={label} onAdd={(value) => put([...items, value])} />
        )}
      </div>
    </Group>
  );
}

/** A table whose keys are the designer's own, such as a deck's cards. */
function Mapping(props: FieldProps) {
  const t = useWords();
  const wordFor = useWordFor(props.under);
  const { root, habits } = useContext(FormContext);
  const { label, fault, onChange } = props;
  const shape = resolved(root, props.shape);
  const table = isTable(props.value) ? props.value : {};
  const item = valuesOf(shape) ?? {};
  const [typed, setTyped] = useState("");
  const id = useId();
  const add = (key: string) => {
    if (key && !Object.hasOwn(table, key)) onChange({ ...table, [key]: blank(root, item) });
    setTyped("");
  };
  const without = (key: string) => Object.entries(table).filter(([other]) => other !== key);
  const fixed = shape.propertyNames && resolved(root, shape.propertyNames).enum?.map(String);
  const offered = [...(fixed ?? habits.words.get(props.shape) ?? [])].filter(
    (it) => !(it in table),
  );
  const isPlaced = Object.keys(table).some((key) => faultIn(fault, key));
  return (
    <Group {...props} fault={isPlaced ? undefined : fault} about={shape.description}>
      <div class="field-grid compact">
        {Object.entries(table).map(([key, value]) => (
          <Field
            key={key}
            shape={item}
            label={wordFor(key)}
            value={value}
            onChange={(next) => onChange({ ...table, [key]: next ?? "" })}
            onRemove={() => onChange(Object.fromEntries(without(key)))}
            fault={faultIn(fault, key)}
            isRequired
          />
        ))}
      </div>
      {fixed ? (
        <Select
          key={offered.length}
          aria-label={t("form-add-to", { label })}
          value=""
          options={[
            ["", t("form-add")],
            ...offered.map((key): [string, string] => [key, wordFor(key)]),
          ]}
          onChange={add}
        />
      ) : (
        <div class="field-line">
          <input
            aria-label={t("form-key-for", { label })}
            placeholder={t("form-key")}
            list={id}
            value={typed}
            autocapitalize="off"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Suggestions id={id} words={offered} />
          <button type="button" disabled={!typed.trim()} onClick={() => add(typed.trim())}>
            {t("form-add")}
          </button>
        </div>
      )}
    </Group>
  );
}

/** One of several shapes. Each word of an enumeration is offered beside the other shapes. */
function Union(props: FieldProps) {
  const t = useWords();
  const wordFor = useWordFor(props.under);
  const { root } = useContext(FormContext);
  const { shape, value, label } = props;
  const branches = (shape.anyOf ?? []).map((branch) => resolved(root, branch));
  const choices = [
    ...(props.isRequired ? [] : [{ label: t("form-unset"), first: undefined, branch: undefined }]),
    ...branches.flatMap(
      (branch): { label: string; first: unknown; branch?: Shape }[] =>
        branch.enum?.map((word) => ({ label: wordFor(word), first: word })) ?? [
          { label: t("form-kind", { type: branch.type }), first: blank(root, branch), branch },
        ],
    ),
  ];
  const chosen = choices.findIndex(({ first, branch }) =>
    branch ? fits(branch, value) : first === value,
  );
  const branch = choices[chosen]?.branch;
  return (
    <Group {...props} fault={branch ? undefined : props.fault} about={shape.description}>
      <Select
        aria-label={label}
        value={chosen}
        options={choices.map((choice, index) => [index, choice.label])}
        onChange={(index) => props.onChange(choices[index]?.first)}
      />
      {branch && <Field {...props} shape={branch} onRemove={undefined} isRequired isItem />}
    </Group>
  );
}

function Group(props: FieldProps & { about?: string; children: ComponentChildren }) {
  const { label, about, fault, onRemove, children } = props;
  return (
    <fieldset class="group">
      <legend>
        {label} {onRemove && <Remove label={label} onRemove={onRemove} />}
      </legend>
      {about && <small class="soft">{about}</small>}
      {children}
      <Complaint fault={fault} />
    </fieldset>
  );
}

function Add(props: { shape: Shape; label: string; onAdd: (value: unknown) => void }) {
  const t = useWords();
  const { root } = useContext(FormContext);
  return (
    <button
      type="button"
      class="add"
      aria-label={t("form-add-to", { label: props.label })}
      onClick={() => props.onAdd(blank(root, props.shape))}
    >
      {t("form-add")} <small class="soft">{props.label}</small>
    </button>
  );
}

function Remove({ label, onRemove }: { label: string; onRemove: () => void }) {
  const name = useWords()("form-remove", { label });
  return (
    <button type="button" class="remove" aria-label={name} title={name} onClick={onRemove}>
      ×
    </button>
  );
}

export const Complaint = ({ fault }: { fault?: Fault }) => (
  <Notice refusal={fault && { ...fault.refusal, place: fault.steps.join(".") }} />
);
