// Each kind of cast, with each kind of input.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { build, creel, desktop, launch, phone, Player, project, scratch, source, startHost, startServer } from "./support.js";

const host = await startHost();
const starter = host.publish(join(source, "content/starter"), "game");
const pack = join(scratch, "game/game.creelpack");
const browser = await launch();
const devices = [["by touch", phone], ["by keys", desktop]];

async function playerAt(t, device, place, settings) {
    const player = await Player.open(t, browser, device, starter, settings);
    const career = JSON.parse(readFileSync(join(source, "tests/frozen/format_1/career.creelsave"), "utf8"));
    await player.openSave("old.creelsave", JSON.stringify({ ...career, place, wounds: 0, carried: ["lake_rod"] }));
    await player.play("continue");
    return player;
}

async function inputsOf(player) {
    await player.pass(25);
    return JSON.parse(await player.save()).cast.inputs.join("\n");
}

/** Left, and then right. */
async function steer(player) {
    if (player.device.hasTouch) {
        const screen = await player.page.context().newCDPSession(player.page);
        for (const [type, x] of [["touchStart", 190], ["touchMove", 120], ["touchMove", 300], ["touchEnd"]]) {
            await screen.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
            await player.page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 50, true)));
            await player.pass(10);
        }
    } else {
        for (const key of ["ArrowLeft", "d"]) {
            await player.page.keyboard.down(key);
            await player.pass(10);
            await player.page.keyboard.up(key);
        }
    }
}

describe("a cast", () => {
    after(() => browser.close());

    for (const [name, device] of devices) {
        test(`a dive is steered ${name}, outlasts a reload, and replays natively`, async (t) => {
            const player = await playerAt(t, device, "saltmouth");
            await player.play("fish:deep_hook");
            await player.pass(60);
            await steer(player);
            const inputs = await inputsOf(player);
            assert.match(inputs, device.hasTouch ? /aim -\d[^]*aim \d/ : /left[^]*right/);
            await player.checkButtons("dive");
            assert((await player.countPixels((red, green, blue) => blue > red + 60)) > 50_000);
            const depth = await player.find("depth").innerText();

            await player.visit();
            await player.says("goes on where it was");
            await player.play("continue");
            assert.equal(await player.find("depth").innerText(), depth);
            await player.checkButtons("paused");
            await player.press("resume");
            await player.passUntil("result_screen");
            await player.checkButtons("dive-result");
            const landed = Number(/Fish landed: (\d+)/.exec(await player.words())[1]);
            await player.play("leave", "tab5", "report");
            const replayed = JSON.parse(creel("replay", pack, await player.download("save_report"), "--json"));
            assert.deepEqual([replayed.matches, replayed.score > 0], [true, landed > 0]);
        });

        test(`a duel is fought ${name}`, async (t) => {
            const player = await playerAt(t, device, "yugurt_lake");
            await player.play("water", "fish:yugurt_lake");
            let strikes = 0;
            for (let step = 0; strikes < 2 || !(await player.has("result_screen")); ++step) {
                assert(step < 300, await player.words());
                await player.pass(50);
                if (await player.has("result_screen")) {
                    strikes < 2 && (await (device.hasTouch ? player.press("cast_again") : player.page.keyboard.press("Space")));
                } else if ((await player.has("moves")) && (await player.find("moves").evaluate((view) => !view.style.opacity))) {
                    ++strikes === 2 && (await player.checkButtons("duel"));
                    await (device.hasTouch ? player.press("move0") : player.page.keyboard.press("Space"));
                }
            }
            await player.checkButtons("duel-result");
            assert.match(await player.find("card").innerText(), /Rounds/i);
        });

        test(`a ranked dive ${name} gets onto the server's own leaderboard`, async (t) => {
            const quick = { rules: { dive: { descend_ms: 1000, retract_ft_per_s: 100 } } };
            host.publish(project("quick", "examples/engine/pond", { project: quick }), "quick");
            const server = await startServer(t, "--web", join(scratch, "quick"));
            const player = await Player.open(t, browser, device, server, { holdsTime: false });
            await player.press("ranked");
            await player.page.keyboard.type("<i>Ann\u202E");
            await player.checkButtons("name");
            await player.page.keyboard.press("Enter");
            await player.says("A name cannot hold");
            await player.page.keyboard.press("Backspace");
            await player.page.keyboard.press("Enter");
            await (device.hasTouch ? player.press("dive") : player.page.keyboard.press("Space"));
            await player.says(/Rank 1/);
            await player.checkButtons("ranked-result");
            const score = Number(await player.find("score").innerText());
            const { leaders } = await (await fetch(`${server}/api/leaders?spot=pond`)).json();
            assert.deepEqual(leaders.map((run) => [run.name, run.score]), [["<i>Ann", score]]);
            await player.visit();
            await player.press("ranked");
            await player.says("<i>Ann");
            await player.checkButtons("leaderboard");
            assert(!(await player.has("name_form")));
        });
    }

    test("a cast that the native game began goes on with the same checksum, and ends alike", async (t) => {
        const script = `
import ctypes, json, sys
from cast import Game
game, saved = Game(sys.argv[1]), {}
Read, Write = (ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, *[ctypes.c_char_p] * count) for count in (1, 2))
read = Read(lambda _, key: ctypes.cast(saved.get(key), ctypes.c_void_p).value)
write = Write(lambda _, key, text: saved.update({key: text}))
game.handle = ctypes.c_void_p(game.creel.creel_create(b'{"seed": 7}', (ctypes.c_void_p * 5)(None, *(ctypes.cast(f, ctypes.c_void_p) for f in (read, write)))))
game.load(open(sys.argv[2], "rb").read())
for name in ("options", "hints", "back", "new_game", "pace_real", "skip", "fish:heron_bend"):
    game.command(type="press", name=name)
saves = []
while not any(event["type"] == "cast_ended" for event in game.events()):
    saves += [text for key, text in saved.items() if key.endswith(b"save")]
    game.advance(0.02)
print(json.dumps([saves[len(saves) * 3 // 4].decode(), json.loads(saved[next(key for key in saved if key.endswith(b"save"))])]))`;
        const words = ["-B", "-c", script, join(build, "lib/libcreel.so"), pack];
        const [begun, ended] = JSON.parse(execFileSync("python3", words, { cwd: join(source, "examples/c_api") }));
        assert(JSON.parse(begun).cast.ticks > 100);
        const player = await Player.open(t, browser, desktop, starter);
        await player.openSave("begun.creelsave", begun);
        await player.says("goes on where it was");
        await player.press("options", "hints", "back", "continue", "resume");
        await player.passUntil("result_screen");
        assert.deepEqual(JSON.parse(await player.save()), ended);
    });

    test("a gamepad starts a game, steers and pauses", async (t) => {
        const player = await playerAt(t, desktop, "saltmouth");
        await player.page.evaluate(() => {
            const pad = { buttons: [], axes: [0, 0] };
            let polled;
            navigator.getGamepads = () => (polled?.(), [null, pad]);
            window.setPad = (state) => new Promise((resolve) => ((polled = resolve), Object.assign(pad, state)));
            dispatchEvent(new Event("gamepadconnected"));
        });
        const set = (state) => player.page.evaluate((given) => window.setPad(given), state);
        const push = async (place) => {
            await set({ buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === place })) });
            await set({ buttons: [] });
        };
                await push(13);
        await push(0);
        await player.goOn();
await player.pass(60);
        await set({ axes: [-1, 0] });
        assert.match(await inputsOf(player), /left/);
        await push(9);
        assert(await player.has("paused"));
    });

    test("a phone on its side has every button in reach, and keeps clear of its notch", async (t) => {
        const player = await playerAt(t, { ...phone, viewport: { width: 844, height: 390 } }, "heron_bend");
        const screen = await player.page.context().newCDPSession(player.page);
        await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
        await player.page.waitForFunction(() => document.getElementById("canvas").width === 750, null, { polling: 50 });
        assert((await player.find("status").boundingBox()).x >= 47);
        for (const tab of [5, 4, 3, 2, 1, 0]) {
            await player.press(`tab${tab}`);
            await player.checkButtons(`tab${tab}`);
        }
        await player.play("fish:heron_bend");
        await player.passUntil("meters");
        await player.checkButtons("fight");
    });

    test("a hidden page pauses, and an idle menu draws nothing", async (t) => {
        const player = await playerAt(t, phone, "saltmouth");
        const framesIn = async (ticks) => {
            const before = await player.page.evaluate(() => window.spy.frames);
            await player.pass(ticks);
            return player.page.evaluate((earlier) => window.spy.frames - earlier + window.spy.waiting.length, before);
        };
        assert((await framesIn(1100)) > 200);
        assert.equal(await framesIn(100), 0);
        await player.play("fish:deep_hook");
        assert((await framesIn(100)) > 20);
        await player.page.evaluate(() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        });
        assert(await player.has("paused"));
        await framesIn(1);
        assert.equal(await framesIn(100), 0);
    });

    test("it speaks the browser's language, and then the one that was chosen", async (t) => {
        const player = await Player.open(t, browser, phone, starter, { locale: "de-AT" });
        await player.says("Neues Spiel");
        await player.checkButtons("german");
        await player.press("language", "language");
        await player.visit();
        assert.equal(await player.page.getAttribute("html", "lang"), "ja");
        await player.says(/ゲーム/);
        await player.checkButtons("japanese");
    });

    test("a model is drawn with its texture, be that a PNG or a WebP", async (t) => {
        const folder = project("dressed", "tests/frozen/format_1/dressed");
        const pixelsOf = async (path, fits) => {
            const player = await Player.open(t, browser, desktop, host.publish(folder, path));
            await player.press("cast");
            await player.pass(150);
            await player.checkButtons(path);
            return player.countPixels(fits);
        };
        assert((await pixelsOf("png", (red, green, blue) => red > 150 && blue > 150 && green < 80)) > 1000);
        const model = JSON.parse(readFileSync(join(folder, "assets/plank.gltf"), "utf8"));
        const redWebp = "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoEAAQAAUAmJaACdLoB+AADsAD+8ut//NgVzXPv9//S4P0uD9Lg/9KQAAA=";
        const textures = [{ extensions: { EXT_texture_webp: { source: 0 } } }];
        const images = [{ uri: `data:image/webp;base64,${redWebp}` }];
        writeFileSync(join(folder, "assets/plank.gltf"), JSON.stringify({ ...model, extensionsRequired: ["EXT_texture_webp"], images, textures }));
        assert((await pixelsOf("webp", (red, green, blue) => red > 150 && blue < 80 && green < 80)) > 1000);
    });
});
