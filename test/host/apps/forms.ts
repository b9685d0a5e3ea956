import { html, toElement } from "../foundry/html.ts";

/** A form's values by name, typed as Foundry types them. Fields that share a name give an array. */
export class FormDataExtended {
  object = {};

  constructor(form) {
    const fields = [...form.elements].filter((field) => field.name && !field.disabled && field.tagName !== "BUTTON");
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      if (group[0].type === "radio") this.object[name] = group.find(({ checked }) => checked)?.value ?? null;
      else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]);
    }
  }
}

function valueOf(field) {
  const { type, value, checked, dataset } = field;
  if (type === "checkbox") return field.hasAttribute("value") ? (checked ? value : null) : checked;
  if (type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return value.trim();
}

export const createCheckboxInput = ({ name, value }) =>
  toElement(html`<input type="checkbox" name="${name}" ${value && "checked"} />`);

export function createFormGroup({ label, input }) {
  const group = toElement(
    html`<div class="form-group">
      <label>${label}</label>
      <div class="form-fields"></div>
    </div>`,
  );
  group.lastElementChild.append(input);
  return group;
}
