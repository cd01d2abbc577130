import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { words } from "../words.js";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export type Option<T extends string> = [value: T, text: string];

export function options<T extends string>(codes: T[]): Option<T>[] {
  return codes.map((code) => [code, words(code)]);
}

export function Labelled({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Select<T extends string>({
  label,
  value,
  onChange,
  choices,
}: FieldProps<T> & { choices: Option<T>[] }) {
  return (
    <Labelled label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
          {choices.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A whole number, or nothing. The service knows the bounds. */
export function Count({
  label,
  value,
  onChange,
  hint,
}: FieldProps<number | undefined> & { hint?: string | number }) {
  // What was typed is kept as text, or a lone "-" would be wiped before its digits came.
  const [typed, setTyped] = useState("");
  const read = (text: string) => (text === "" ? undefined : Number(text));
  return (
    <Labelled label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          value={read(typed) === value ? typed : (value ?? "")}
          placeholder={hint?.toString()}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(read(currentTarget.value));
          }}
        />
      )}
    </Labelled>
  );
}

export function Line({
  label,
  value,
  onChange,
  hint,
  secret,
}: FieldProps<string> & { hint?: string; secret?: boolean }) {
  return (
    <Labelled label={label}>
      {(id) => {
        const common = { id, value, placeholder: hint, autocomplete: "off", spellcheck: false };
        const changed = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value);
        return secret ? (
          <input {...common} type="password" onInput={changed} />
        ) : (
          <input {...common} onInput={changed} />
        );
      }}
    </Labelled>
  );
}

export function Tick({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit(): unknown; children: ComponentChildren }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export function Button({
  onClick,
  children,
  ...rest
}: {
  onClick(): unknown;
  children: ComponentChildren;
  disabled?: boolean;
  "aria-label"?: string;
}) {
  return (
    <button type="button" onClick={onClick} {...rest}>
      {children}
    </button>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
