// Keys, by which the server knows a command that is sent again.

/** crypto.randomUUID would need HTTPS. */
export function freshKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
