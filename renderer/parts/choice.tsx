import type { ReactNode } from 'react';

interface TickProps {
  label: string;
  /** What ticking it brings about. */
  hint: string;
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
}

export function Tick({ label, hint, isTicked, onChange }: TickProps): ReactNode {
  return (
    <label className="choice">
      <input type="checkbox" checked={isTicked} onChange={() => onChange(!isTicked)} />
      {label}
      <small>{hint}</small>
    </label>
  );
}

interface RadiosProps<Value> {
  label: string;
  options: { value: Value; title: string; detail: string }[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Radios<Value extends string>(props: RadiosProps<Value>): ReactNode {
  const { label, options, chosen, onChoose } = props;
  return (
    <div role="radiogroup" aria-label={label} className="destinations">
      {options.map(({ value, title, detail }) => (
        <label key={value}>
          <input
            type="radio"
            name={label}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          <span className="option-title">{title}</span>
          <small>{detail}</small>
        </label>
      ))}
    </div>
  );
}
