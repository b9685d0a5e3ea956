// How the form words each part of the schema. All of it is under SICKBED.Form in the language file:
//   <object>.title   what the object is called in a menu
//   <object>.says    its sentence, such as "take {amount:Amount}[ to no less than {floor:Lowest}]"
//   <object>.<field> for an object with no sentence, the heading of that field's row
//   Clause.<field>   the words for a field that a sentence leaves out
//   Option.<field>.<value>, Hint.<field>, Joiner.<field>, Absent.<field>
import type { ObjectShape, Shape } from "../../core/shape.ts";

/** Plain words, or a field. A clause in square brackets is hidden until its field is added or asked for. */
export type Piece = string | { field: Shape; label: string; clause?: { before: string; after: string } };

const PIECE = /\[([^[\]{]*)\{(\w+):([^}]+)\}([^\]]*)\]|\{(\w+):([^}]+)\}|[^[{]+/g;

export const word = (key: string): string => game.i18n.localize(`SICKBED.Form.${key}`);

export const wordIfAny = (key: string): string | undefined =>
  game.i18n.has(`SICKBED.Form.${key}`) ? word(key) : undefined;

export const titleOf = ({ name }: ObjectShape): string => word(`${name}.title`);

export function sentenceOf({ name, fields }: ObjectShape): Piece[] | undefined {
  const says = wordIfAny(`${name}.says`);
  if (says === undefined) return undefined;
  const omitted = fields.filter(({ key }) => !says.includes(`{${key}:`)).map(({ key }) => word(`Clause.${key}`));
  return [...[says, ...omitted].join("").matchAll(PIECE)].flatMap((match): Piece[] => {
    const [text, before, clauseKey, clauseLabel, after = "", key = clauseKey, label = clauseLabel ?? ""] = match;
    if (!key) return [text];
    // Two objects may share a sentence and not all of its fields.
    const field = fields.find((each) => each.key === key);
    return field ? [{ field, label, clause: before === undefined ? undefined : { before, after } }] : [];
  });
}
