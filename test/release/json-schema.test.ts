import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { jsonSchema } from "../../tools/json-schema.ts";

const accepts = new Ajv().compile(jsonSchema());

test.each([
  [{ img: "art/Ague.PNG" }, true],
  [{ img: "art/ague.Jpeg?2" }, true],
  [{ img: "art/ague.txt" }, false],
  [{ identifier: "Marsh-Ague" }, true],
  [{ identifier: "marsh ague" }, false],
])("the JSON Schema ignores letter case where the module does: %j is %s", (fields, valid) => {
  expect(accepts({ name: "Ague", ...fields })).toBe(valid);
});
