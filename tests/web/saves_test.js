// Saves in the browser, and what must never cost one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { desktop, launch, phone, Player, project, startHost } from "./support.js";

const host = await startHost();
const camp = (fields) => project("camp", "examples/engine/pond", { project: fields, "places/camp": { cell: [0, 0], spots: ["pond"] } });
const game = host.publish(camp({ id: "one" }), "game");
const browser = await launch();

async function afterACast(t, device = desktop) {
    const player = await Player.open(t, browser, device, game);
    await player.play("new_game", "fish:pond");
    await player.passUntil("result_screen");
    await player.play("leave");
    return player;
}

const castsIn = (save) => JSON.parse(save).draws;

describe("a save", () => {
    after(() => browser.close());

    test("follows the project's id to another path and name, and no other game sees it", async (t) => {
        const player = await afterACast(t);
        await player.visit(host.publish(camp({ id: "one", name: "Renamed" }), "elsewhere"));
        assert(await player.has("continue"));
        await player.visit(host.publish(camp({ id: "two" }), "other"));
        assert(!(await player.has("continue")));
    });

    test("moves as a file, and the game that it replaces can be had back", async (t) => {
        const first = await afterACast(t, phone);
        const file = await first.download("tab5", "save_to_file");
        assert.match(file, /\/pond\.creelsave$/);
        assert.equal(readFileSync(file, "utf8"), await first.save());

        const second = await Player.open(t, browser, phone, game, { seed: 9 });
        await second.play("new_game", "tab5", "title");
        const own = await second.save();
        for (const [text, words] of [["{", "is damaged"], [own.replace('"one"', '"two"'), "another game"], [own.replace('"saved_game": 1', '"saved_game": 99'), "newer"]]) {
            await second.openSave("odd.creelsave", text);
            await second.says(words);
            assert.equal(await second.save(), own);
        }
        await second.openSave("pond.creelsave", `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
        assert.equal(await second.save(), await first.save());
        await second.press("saves");
        await second.checkButtons("saves");
        await second.press("kept:0");
        assert.equal(await second.save(), own);
    });

    test("is not overwritten by a tab that was left in the middle of a cast", async (t) => {
        const first = await afterACast(t);
        await first.play("fish:pond");
        await first.pass(50);
        const second = await first.newTab();
        await second.press("continue", "resume");
        await second.passUntil("result_screen");
        const latest = await second.save();
        assert.equal(castsIn(latest), 2);
        await first.says("went on in another tab");
        await first.pass(100);
        await first.page.close({ runBeforeUnload: true });
        assert.equal(await second.save(), latest);
    });

    test("is not overwritten by a tab that has not heard of it", async (t) => {
        const player = await afterACast(t);
        const theirs = (await player.save()).replace('"draws": 1', '"draws": 50');
        await player.page.evaluate((text) => localStorage.setItem(Object.keys(localStorage).find((key) => key.endsWith("save")), text), theirs);
        await player.play("fish:pond");
        await player.passUntil("result_screen");
        await player.says("Another tab has saved");
        assert.equal(await player.save(), theirs);
    });

    test("outlasts full storage, and the game can still be taken away", async (t) => {
        const player = await afterACast(t);
        const before = await player.save();
        await player.page.evaluate(() => {
            for (let size = 1 << 22, count = 0; size >= 1; ) {
                try {
                    localStorage.setItem(`${count++}`, "x".repeat(size));
                } catch {
                    size >>= 1;
                }
            }
        });
        await player.play("tab5", "title", "new_game", "start_over");
        await player.says("storage is full");
        assert.equal(await player.save(), before);
        await player.play("back", "continue", "fish:pond");
        await player.passUntil("result_screen");
        await player.says("storage is full");
        await player.checkButtons("full");
        assert.equal(await player.save(), before);
        assert.equal(castsIn(readFileSync(await player.download("leave", "tab5", "save_to_file"), "utf8")), 2);
    });

    test("is not needed to play, in a browser that stores nothing", async (t) => {
        const prepare = (context) => context.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
        const player = await Player.open(t, browser, desktop, game, { prepare });
        await player.play("new_game");
        await player.says("lets the page store nothing");
    });

    test("that is damaged is named, and kept when a new game begins", async (t) => {
        const player = await afterACast(t);
        await player.page.evaluate(() => localStorage.setItem(Object.keys(localStorage).find((key) => key.endsWith("save")), "{ torn"));
        await player.visit();
        await player.says("The last save cannot be used");
        await player.play("new_game");
        assert.equal(castsIn(await player.save()), 0);
        assert(await player.page.evaluate(() => Object.values(localStorage).includes("{ torn")));
    });
});
