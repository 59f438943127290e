// The three forms of an export, on a host, offline and on the disk; and what a player reads when one cannot run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { creel, desktop, launch, launchWithProfile, phone, Player, project, scratch, startHost } from "./support.js";

const host = await startHost();
const camp = (fields, more) =>
    project("camp", "examples/engine/pond", { project: { id: "one", ...fields }, "places/camp": { cell: [0, 0], spots: ["pond"] }, ...more });
const browser = await launch();

async function castOnce(player, start) {
    await player.play(start, "fish:pond");
    await player.passUntil("result_screen");
}

/** Waits until the only cache holds a page with this title. */
async function cached(player, title) {
    for (let tries = 0; ; ++tries) {
        const pages = await player.page.evaluate(async () => {
            const names = navigator.serviceWorker.controller ? await caches.keys() : [];
            return Promise.all(names.map(async (cacheName) => (await caches.match("index.html", { cacheName }))?.text()));
        });
        if (pages.length === 1 && pages[0]?.includes(`<title>${title}<`)) {
            return;
        }
        assert(tries < 600, `${title} was never cached`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}

describe("an exported game", () => {
    after(() => browser.close());

    test("plays offline from any path, and a new export replaces the cached one", async (t) => {
        const path = "my games/für alle/v1";
        const player = await Player.open(t, browser, phone, host.publish(camp({ name: "First" }), path));
        t.after(() => (host.isDown = false));
        await cached(player, "First");
        const { errors, data } = await (await player.page.context().newCDPSession(player.page)).send("Page.getAppManifest");
        assert.deepEqual([errors, JSON.parse(data).name, JSON.parse(data).display], [[], "First", "standalone"]);
        host.isDown = true;
        await player.visit();
        await castOnce(player, "new_game");

        host.isDown = false;
        host.publish(camp({ name: "Second" }), path);
        await player.visit();
        assert.equal(await player.find("title").innerText(), "Second");
        await cached(player, "Second");
        host.isDown = true;
        await player.visit(`${host.urlOf(path)}/index.html?from=home`);
        assert.equal(await player.find("title").innerText(), "Second");
        await castOnce(player, "continue");
    });

    test("can be installed", async (t) => {
        const profile = await launchWithProfile();
        t.after(() => profile.close());
        const page = await profile.newPage();
        await page.goto(host.publish(camp({ name: "Pond" }), "installed"));
        const { installabilityErrors } = await (await profile.newCDPSession(page)).send("Page.getInstallabilityErrors");
        assert.deepEqual(installabilityErrors, []);
    });

    test("plays from its zip, in a frame as itch.io shows it", async (t) => {
        creel("export-web", camp(), "-o", join(scratch, "game.zip"));
        execFileSync("unzip", ["-q", join(scratch, "game.zip"), "-d", join(scratch, "unzipped")]);
        writeFileSync(join(scratch, "shop.html"), '<iframe src="unzipped/index.html" width="480" height="640"></iframe>');
        const page = await browser.newPage();
        t.after(() => page.close());
        await page.goto(host.urlOf("shop.html"));
        const frame = page.frameLocator("iframe");
        await frame.getByRole("button", { name: "New game" }).click();
        // A click must give the frame the keyboard.
        await page.keyboard.press("Enter");
        await frame.getByText("Deep water", { exact: true }).waitFor();
        await frame.getByRole("button", { name: "Steer left" }).waitFor();
    });

    test("plays and saves from one file on the disk", async (t) => {
        const file = join(scratch, "alone/Game 100%.html");
        creel("export-web", camp(), "-o", file);
        const player = await Player.open(t, browser, desktop, pathToFileURL(file).href, { offline: true });
        await castOnce(player, "new_game");
        await player.visit();
        assert(await player.has("continue"));
    });

    test("shows the content's text as text", async (t) => {
        const text = `</title></script>"><img src=x onerror="window.ran=1"><!-- {{script}} $& data-core="`;
        const folder = camp({ name: text, description: text }, { "spots/pond": { name: text, description: text } });
        creel("export-web", folder, "-o", join(scratch, "odd.html"));
        for (const url of [host.publish(folder, "odd"), host.urlOf("odd.html")]) {
            const player = await Player.open(t, browser, desktop, url);
            assert.deepEqual([await player.page.title(), await player.find("title").textContent()], [text, text]);
            await player.play("new_game", "tab1");
            assert((await player.find("page").textContent()).includes(text));
            assert.equal(await player.page.evaluate(() => window.ran ?? document.images.length), 0);
        }
    });

    test("says plainly why it cannot run, and leaves the save alone", async (t) => {
        const url = host.publish(camp(), "broken");
        const player = await Player.open(t, browser, phone, url, { serviceWorkers: "block" });
        await castOnce(player, "new_game");
        const save = await player.save();
        const newer = join(scratch, "newer");
        mkdirSync(newer);
        execFileSync("unzip", ["-q", join(scratch, "broken/game.creelpack"), "-d", newer]);
        const manifest = join(newer, "manifest.json");
        writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), rules_version: 99 }));
        execFileSync("python3", ["-c", "import shutil, sys; shutil.make_archive(sys.argv[1], 'zip', sys.argv[1])", newer]);
        const cutShort = (file) => writeFileSync(file, readFileSync(`${file}.good`).subarray(0, 700));
        for (const [name, damage, words] of [
            ["game.creelpack", cutShort, "game.creelpack cannot be opened"],
            ["game.creelpack", (file) => copyFileSync(`${newer}.zip`, file), "needs rules version 99"],
            ["game.creelpack", () => {}, "could not be downloaded. Check your connection. (game.creelpack, HTTP 404)"],
            ["creel.wasm", cutShort, "program is damaged"],
            ["creel.wasm", () => {}, "could not be downloaded"],
            ["creel.js", () => {}, "could not be downloaded"],
        ]) {
            const file = join(scratch, "broken", name);
            renameSync(file, `${file}.good`);
            damage(file);
            await player.visit();
            await player.says(words);
            await player.checkButtons("broken");
            renameSync(`${file}.good`, file);
        }
        await player.visit();
        assert.equal(await player.save(), save);

        const onDisk = await Player.open(t, browser, desktop, pathToFileURL(join(scratch, "broken/index.html")).href);
        await onDisk.says("must be opened from a web server");
    });

    test("says so in a browser without WebGL", async (t) => {
        const plain = await launch("--disable-3d-apis");
        const player = await Player.open(t, plain, phone, host.publish(camp(), "flat"), { locale: "de" });
        t.after(() => plain.close());
        await player.says("Das Spiel braucht WebGL 2");
        await player.checkButtons("no-webgl");
    });
});
