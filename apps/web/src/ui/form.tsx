import type { CallOptions } from '@crewline/protocol/wire';
import { targetsOf } from '@crewline/station';
import { useId, useState, type ReactNode } from 'react';
import { useStation } from '../shell/station.ts';
import { useAction, type Work } from './action.tsx';
import { hasDraft, useDraft, type Draft } from './draft.ts';

const MAX_SUGGESTIONS = 20;

interface FormProps {
  verb: string;
  run: Work;
  /** Beside the button that submits. */
  more?: ReactNode;
  children: ReactNode;
}

export function Form({ verb, run, more, children }: FormProps): ReactNode {
  const { state, start } = useAction();
  const [problem, setProblem] = useState<string>();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        start(() => (setProblem(undefined), run()), setProblem);
      }}
      onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.requestSubmit();
      }}
    >
      {children}
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <div className="row">
        <button className="primary" {...state}>
          {verb}
        </button>
        {more}
      </div>
    </form>
  );
}

type Named<T, Value> = { [Name in keyof T]: T[Name] extends Value ? Name : never }[keyof T];

interface FieldProps<T, Value = string> {
  label: string;
  draft: Draft<T>;
  name: Named<T, Value>;
  required?: boolean;
  placeholder?: string;
}

function bind<T>(
  draft: Draft<T>,
  name: keyof T,
): { value: string; onChange: (event: { target: { value: string } }) => void } {
  return {
    value: String(draft.value[name]),
    onChange: ({ target }) => draft.change({ [name]: target.value } as Partial<T>),
  };
}

export function TextField<T>({ label, draft, name, rows, ...rest }: FieldProps<T> & { rows?: number }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {rows ? (
        <textarea id={id} rows={rows} {...rest} {...bind(draft, name)} />
      ) : (
        <input id={id} {...rest} {...bind(draft, name)} />
      )}
    </div>
  );
}

export function ChoiceField<T>({
  label,
  draft,
  name,
  choices,
}: FieldProps<T> & { choices: readonly (string | [value: string, text: string])[] }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} required {...bind(draft, name)}>
        {choices.map((choice) => {
          const [value, text] = typeof choice === 'string' ? [choice, choice] : choice;
          return (
            <option key={value} value={value}>
              {text}
            </option>
          );
        })}
      </select>
    </div>
  );
}

export function SwitchField<T>({ label, draft, name }: FieldProps<T, boolean>): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        checked={Boolean(draft.value[name])}
        onChange={({ target }) => draft.change({ [name]: target.checked } as Partial<T>)}
      />
      {label}
    </label>
  );
}

/** Completes the name after the last comma. */
export function TargetField<T>({ label, draft, name, ...rest }: FieldProps<T>): ReactNode {
  const { mirror } = useStation();
  const id = useId();
  const bound = bind(draft, name);
  const [, before = '', typed = ''] = /^(.*,\s*)?(.*)$/.exec(bound.value) ?? [];
  const matches = targetsOf(mirror).filter((target) => target.toLowerCase().includes(typed.toLowerCase()));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        list={`${id}-list`}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        {...rest}
        {...bound}
      />
      <datalist id={`${id}-list`}>
        {matches.slice(0, MAX_SUGGESTIONS).map((target) => (
          <option key={target} value={before + target} />
        ))}
      </datalist>
    </div>
  );
}

interface TextFormProps {
  /** Names its draft. */
  name: string;
  label: string;
  verb: string;
  run: (text: string, options: CallOptions) => Promise<string | undefined>;
  more?: ReactNode;
}

export function TextForm({ name, label, verb, run, more }: TextFormProps): ReactNode {
  const draft = useDraft(name, { text: '' });
  async function submit(): Promise<string | undefined> {
    const sentence = await run(draft.value.text, { key: draft.key });
    draft.clear();
    return sentence;
  }
  return (
    <Form verb={verb} run={submit} more={more}>
      <TextField label={label} draft={draft} name="text" rows={2} required />
    </Form>
  );
}

/** A button that opens more below it. It starts open if the draft of that name is waiting in it. */
export function Expander({
  title,
  draft,
  children,
}: {
  title: string;
  draft?: string;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(draft !== undefined && hasDraft(draft));
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {title}
      </button>
      {isOpen && <div className="expanded">{children}</div>}
    </>
  );
}

export function ExpandingForm({ title, ...form }: TextFormProps & { title: string }): ReactNode {
  return (
    <Expander title={title} draft={form.name}>
      <TextForm {...form} />
    </Expander>
  );
}
