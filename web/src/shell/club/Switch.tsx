import "./club.css";

interface Props {
  label: string;
  detail?: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, detail, isOn, isDisabled, onChange }: Props) {
  return (
    <label class="club-switch">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={() => onChange(!isOn)}
      />
      <b>{label}</b>
      {detail && <small class="soft">{detail}</small>}
    </label>
  );
}
