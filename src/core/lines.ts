/** One thing that happened, for a card. `key` names its text under SICKBED.Line. */
export interface Line {
  key: string;
  data: Record<string, string | number | boolean | undefined>;
  /** The case that it is about, and that disease's name and icon. */
  case: string;
  title: string;
  img?: string;
  /** Besides the GM: the patient's players, those players once the disease is revealed, or nobody. */
  audience: "owners" | "informed" | "gm";
  revealed: boolean;
  /** The UUID of a healer whose players see it too. */
  witness?: string;
}

/** Repeats add up, so that a day of hourly ticks is one line. */
export function addLine(lines: Line[], line: Line): void {
  const { amount, rolled, damageType, stat, text } = line.data;
  const twin = lines.findLast(
    (other) =>
      other.case === line.case &&
      other.key === line.key &&
      other.data.damageType === damageType &&
      other.data.stat === stat &&
      other.data.text === text &&
      other.data.label === line.data.label,
  );
  if (!twin) return void lines.push(line);
  twin.data = {
    ...line.data,
    from: twin.data.from,
    times: Number(twin.data.times ?? 1) + Number(line.data.times ?? 1),
    ...(amount !== undefined && { amount: Number(twin.data.amount) + Number(amount) }),
    ...(rolled !== undefined && { rolled: Number(twin.data.rolled) + Number(rolled) }),
  };
}
