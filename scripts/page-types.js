// Writes the page's types from the server's OpenAPI document. With `--check`, it writes nothing
// and fails if they are stale.

import { readFile, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { compile } from "json-schema-to-typescript";
import { Server } from "../tests/browser/server.js";

const TYPES = "apps/server/web/js/protocol.d.ts";
const TYPES_URL = new URL(`../${TYPES}`, import.meta.url);
const BANNER = "// The server's JSON. `npm run types` writes this file from the OpenAPI document.";

async function fetchDocument() {
  const server = await Server.start();
  try {
    return await server.call("openapi.json");
  } finally {
    await server.stop();
  }
}

/**
 * Rewording a doc comment must not make the types stale. A field that is itself called
 * `description` has an object for its schema, and stays.
 * @param {string} key
 * @param {unknown} value
 */
function withoutProse(key, value) {
  const isProse = key === "description" && typeof value === "string";
  return isProse ? undefined : value;
}

/** @param {{ components: { schemas: object } }} document */
function typesOf(document) {
  // OpenAPI 3.1's schemas are JSON Schema, which keeps them under another name.
  const json = JSON.stringify(document.components.schemas, withoutProse);
  const schemas = JSON.parse(json.replaceAll("#/components/schemas/", "#/$defs/"));
  const index = Object.keys(schemas).map((name) => [name, { $ref: `#/$defs/${name}` }]);
  const root = {
    $defs: schemas,
    properties: Object.fromEntries(index),
    required: Object.keys(schemas),
  };
  return compile(root, "Schemas", {
    additionalProperties: false,
    bannerComment: BANNER,
    style: { printWidth: 100, bracketSpacing: true },
  });
}

const { values: flags } = parseArgs({ options: { check: { type: "boolean" } } });
const fresh = await typesOf(await fetchDocument());
if (flags.check) {
  const kept = await readFile(TYPES_URL, "utf8");
  if (kept.replaceAll("\r\n", "\n") !== fresh) {
    console.error(`${TYPES} is stale. Build the server, then run \`npm run types\`.`);
    process.exitCode = 1;
  }
} else {
  await writeFile(TYPES_URL, fresh);
}
