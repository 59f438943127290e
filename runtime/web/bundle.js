// node bundle.js TRANSLATIONS.json FOLDER writes the web player's script, its worker and the template of its page.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const [translationsFile, folder] = process.argv.slice(2);
const translations = readFileSync(translationsFile, "utf8");
const source = (name) => fileURLToPath(new URL(name, import.meta.url));

function bundled(name) {
    const target = ["chrome104", "firefox113", "safari16.4"];
    const options = { bundle: true, minify: true, write: false, target, define: { TRANSLATIONS: translations } };
    return buildSync({ entryPoints: [source(name)], ...options }).outputFiles[0].text;
}

const notDownloaded = "The game could not be downloaded. Check your connection.";
const words = Object.entries(JSON.parse(translations)).map(([language, texts]) => [language, texts[notDownloaded]]);
const page = readFileSync(source("page.html"), "utf8")
    .replace("{{style}}", () => bundled("page.css").trim())
    .replace("{{not_downloaded}}", () => JSON.stringify({ en: notDownloaded, ...Object.fromEntries(words) }));
const script = bundled("src/main.ts");
if (/<\/script|<!--/i.test(script)) {
    throw new Error("The script would end early in a page that holds it.");
}
writeFileSync(join(folder, "page.html"), page);
writeFileSync(join(folder, "creel.js"), script);
writeFileSync(join(folder, "worker.js"), bundled("worker/service_worker.ts"));
