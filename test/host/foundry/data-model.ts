// The `system` data of a sub-type. Each field gives its default, and nothing is validated.
import { deepClone } from "../common/objects.ts";

const field = (fallback) =>
  class {
    constructor({ initial = fallback } = {}) {
      this.initial = initial;
    }
  };

export const fields = {
  BooleanField: field(false),
  DocumentUUIDField: field(null),
  NumberField: field(null),
  ObjectField: field({}),
};

export class DataModel {
  constructor(data, { parent }) {
    for (const [key, { initial }] of Object.entries(this.constructor.defineSchema())) this[key] = deepClone(initial);
    Object.assign(this, data);
    Object.defineProperty(this, "parent", { value: parent });
  }

  static defineSchema() {
    return {};
  }
}
