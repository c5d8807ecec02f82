export type Option = [value: string | number, text?: string];

interface SelectProps {
  /** It needs none if it is inside a label. */
  label?: string;
  value?: string | number;
  options: Option[];
  choose(value: string): void;
}

export function Select({ label, value, options, choose }: SelectProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}
