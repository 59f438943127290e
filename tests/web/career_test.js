// A new career to its first boss, by the same presses at the same ticks as a native session that a bot leads.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { build, creel, desktop, launch, phone, Player, scratch, source, startHost } from "./support.js";

const url = (await startHost()).publish(join(source, "content/starter"), "game");
const pack = join(scratch, "game/game.creelpack");
const native = execFileSync(join(build, "tests/wasm/first-boss"), [pack], { encoding: "utf8" });
const presses = [...native.matchAll(/^at (\d+) press (.+)$/gm)].map(([, ms, id]) => ({ tick: ms / 20, id }));
const nativeSave = JSON.parse(native.slice(native.indexOf("{\n")));

const browser = await launch();

describe("a career", () => {
    after(() => browser.close());

    for (const [name, device] of [["by touch on a phone", phone], ["by keys on a desktop", desktop]]) {
        test(`reaches its first boss ${name}, and saves what the native game does`, async (t) => {
            const player = await Player.open(t, browser, device, url);
            const seen = new Set();
            let now = 0;
            for (const [index, { tick, id }] of presses.entries()) {
                if (tick > now) {
                    await player.pass(tick - now);
                    now = tick;
                }
                const sort = id.replace(/:.*|(?<=yank|point).*/, "");
                if (!seen.has(sort)) {
                    seen.add(sort);
                    await player.checkButtons(`career-${sort}`);
                }
                // The native session opens the first tab before each errand, whether or not it is open.
                if (id !== "tab0" || !/^tab/.test(presses[index + 1]?.id)) {
                    await player.press(id);
                }
            }
            await player.passUntil("result_screen");
            await player.says("Boss caught");
            await player.checkButtons("career-won");
            assert.deepEqual({ ...JSON.parse(await player.save()), game: "game" }, nativeSave);
            assert((await player.page.evaluate(() => window.spy.sounds)) > 10);

            await player.play("leave", "tab5", "report");
            await player.page.keyboard.type("It <b>broke</b> at 1");
            await player.checkButtons("report");
            await player.page.evaluate(() => Object.assign(window.spy, { drawsAll: true, isBlind: false }).nowMs);
            const report = await player.download("save_report");
            assert.match(readFileSync(report, "utf8"), /It <b>broke<\/b> at 1/);
            const { platform, screenshot } = JSON.parse(readFileSync(report, "utf8"));
            assert.match(platform, /Chrome/);
            // An empty canvas would make a far smaller picture.
            assert(screenshot.startsWith("iVBOR") && screenshot.length > 40_000);
            const replayed = JSON.parse(creel("replay", pack, report, "--json"));
            assert(replayed.matches && replayed.same_content, JSON.stringify(replayed));
        });
    }
});
