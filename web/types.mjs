// Writes schema.d.ts, the types of all that the server sends, from its OpenAPI file.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

// Pydantic gives every field a title, and each would become a type of its own.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const text = readFileSync("../docs/openapi.json", "utf8");
const { components } = JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"), untitled);

const options = {
  unreachableDefinitions: true,
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
};
writeFileSync(
  "schema.d.ts",
  await compile({ type: "object", $defs: components.schemas }, "Api", options),
);
