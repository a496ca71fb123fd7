// Writes the static site, from web/ and from what wasm-bindgen has made. docs/static-page.md lists its files.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { SEARCH_WASM_PLAIN, SEARCH_WASM_SIMD, SESSION_WASM } from "../worker/builds.js";
import { bundleScript, bundleStyles, WEB } from "./bundles.js";
import { indexPage, manifest, STYLES } from "./documents.js";

/** The most that one browser may download, compressed. */
const MOST_BYTES = 910_000;
const VERSION_DIGITS = 16;
/** The pictures, each with its folder in web/. Chats and home screens keep their URLs, so those have no version. */
const PICTURES = { "icon-192.png": "site", "icon-512.png": "site", "preview.png": "." };

/**
 * @param {object} options
 * @param {string} options.bindings the folder in which wasm-bindgen wrote each build of scripts/site.sh
 * @param {string} options.out a folder, which is replaced
 * @param {URL} [options.address] where the site will be
 * @param {string} [options.salt] makes another version of the same files, to test an update
 * @returns {Promise<{ version: string, bytes: number, sessionBytes: number }>} with the most code that one
 *   browser fetches, and how much of that is the session module, both compressed
 */
export async function writeSite({ bindings, out, address, salt = "" }) {
  const builds = await readBuilds(bindings);
  // The version cannot depend on itself, so it is the hash of a site whose version is only the salt.
  const version = fingerprint(await codeFiles(builds, salt, address));
  const files = await codeFiles(builds, version, address);
  const compressed = (body) => gzipSync(body).length;
  const allFiles = Object.values(files).reduce((sum, body) => sum + compressed(body), 0);
  const bytes = allFiles - Math.min(compressed(builds.simd.wasm), compressed(builds.plain.wasm));
  if (bytes > MOST_BYTES) throw new Error(`The site is ${bytes} bytes compressed, over ${MOST_BYTES}.`);

  for (const [name, folder] of Object.entries(PICTURES)) files[name] = readFileSync(join(WEB, folder, name));
  rmSync(out, { recursive: true, force: true });
  for (const [path, body] of Object.entries(files)) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), body);
  }
  return { version, bytes, sessionBytes: compressed(builds.session.wasm) };
}

/** @param {string} bindings */
async function readBuilds(bindings) {
  const [given, session, simd, plain] = ["given", "session", "search-simd", "search-plain"].map((build) => ({
    glue: readFileSync(join(bindings, build, "hanpan.js"), "utf8"),
    wasm: readFileSync(join(bindings, build, "hanpan_bg.wasm")),
  }));
  if (simd.glue !== plain.glue) throw new Error("The search module's two builds need different glue.");
  if (simd.wasm.equals(plain.wasm)) throw new Error("The search module's two builds are the same.");
  const { initSync, givenScript } = await importSource(given.glue);
  initSync({ module: given.wasm });
  const { LABELS } = await importSource(givenScript(""));
  return { session, simd, plain, givenScript, labels: LABELS };
}

function importSource(source) {
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** @returns {Promise<Record<string, string | Uint8Array>>} by path within the site */
async function codeFiles({ session, simd, plain, givenScript, labels }, version, address) {
  const generated = {
    "given.js": givenScript(version),
    "session-wasm.js": session.glue,
    "search-wasm.js": simd.glue,
  };
  // The glue reads this only to find a module that it was not given.
  const forWorker = { format: "iife", define: { "import.meta.url": "undefined" } };
  const versioned = {
    [`${version}/main.js`]: await bundleScript("site/main.js", generated, { format: "esm" }),
    [`${version}/session.js`]: await bundleScript("worker/session.js", generated, forWorker),
    [`${version}/search.js`]: await bundleScript("worker/search.js", generated, forWorker),
    [`${version}/styles.css`]: await bundleStyles(STYLES),
    [`${version}/icon.svg`]: readFileSync(join(WEB, "icon.svg")),
    [`${version}/${SESSION_WASM}`]: session.wasm,
    [`${version}/${SEARCH_WASM_SIMD}`]: simd.wasm,
    [`${version}/${SEARCH_WASM_PLAIN}`]: plain.wasm,
  };
  return {
    ...versioned,
    "index.html": indexPage({ version, labels, address }),
    "manifest.webmanifest": manifest(labels),
    "service-worker.js": await serviceWorker(version, versioned),
  };
}

function serviceWorker(version, versioned) {
  const files = {};
  for (const [path, body] of Object.entries(versioned)) {
    files[path] = `sha256-${createHash("sha256").update(body).digest("base64")}`;
  }
  const define = { BUILD: JSON.stringify({ version, files }) };
  return bundleScript("worker/service-worker.js", {}, { format: "iife", define });
}

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const [path, body] of Object.entries(files)) hash.update(path).update(body);
  return hash.digest("hex").slice(0, VERSION_DIGITS);
}
