// A real nginx that adds TLS, set up with the file that the package ships.

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const NGINX = process.env.NGINX ?? "/usr/sbin/nginx";
const SHIPPED = new URL("../../packaging/nginx.conf", import.meta.url);
const SHIPPED_ADDRESS = "http://127.0.0.1:8080";
const TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/** @param {string} folder */
function makeCertificate(folder) {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
  const files = ["-keyout", "key.pem", "-out", "certificate.pem"];
  const flags = ["req", "-x509", "-subj", "/CN=localhost", ...key, ...files];
  return promisify(execFile)("openssl", flags, { cwd: folder });
}

/**
 * @param {number} port
 * @param {string} locations
 */
function configuration(port, locations) {
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${TEMPORARY_PATHS.map((kind) => `${kind}_temp_path ${kind};`).join("\n")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        ${locations}
      }
    }`;
}

/**
 * Resolves to the port on which nginx serves the server under `/hop/`, until the test ends.
 * @param {TestContext} context
 * @param {string} target The server's address.
 */
export async function startNginx(context, target) {
  const folder = await mkdtemp(join(tmpdir(), "starhop-nginx-"));
  const port = await freePort();
  const shipped = await readFile(SHIPPED, "utf8");
  const locations = shipped.replaceAll(SHIPPED_ADDRESS, target);
  await writeFile(join(folder, "nginx.conf"), configuration(port, locations));
  await makeCertificate(folder);

  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(NGINX, flags, { stdio: ["ignore", "ignore", "inherit"] });
  await once(nginx, "spawn");
  const exited = once(nginx, "exit");
  context.after(async () => {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  });
  // It writes this file once it is listening.
  while (!existsSync(join(folder, "nginx.pid"))) {
    if (nginx.exitCode !== null) {
      throw new Error("nginx ended before it was listening");
    }
    await sleep(20);
  }
  return port;
}
