// node web_speed.js STARTER MODELS SHAPES prints the benchmark's rows for the starter in Chromium, beside a bare
// three.js scene. The other two projects are one dive with animated models, and with built-in shapes.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { desktop, launch, phone, Player, scratch, source, startHost } from "../tests/web/support.js";

const host = await startHost();
const game = host.publish(process.argv[2], "game");
const shoals = [host.publish(process.argv[3], "models"), host.publish(process.argv[4], "shapes")];
buildSync({ entryPoints: [join(source, "benchmarks/web_cones.js")], bundle: true, minify: true, outfile: join(scratch, "cones.js") });
writeFileSync(
    join(scratch, "cones.html"),
    '<!DOCTYPE html><meta name="viewport" content="width=device-width"><body style="margin:0"><canvas id="canvas"></canvas><script src="cones.js"></script>',
);
const cones = host.urlOf("cones.html");
const browser = await launch();

function report(measure, ours, baseline, goal, isMet) {
    console.log(`| ${measure} | ${ours} | ${baseline} | ${goal} | ${isMet ? "met" : "**missed**"} |`);
}

/** The medians of measures that are taken in turns, so that all meet the same machine. */
async function inTurns(rounds, ...measures) {
    const samples = measures.map(() => []);
    for (let round = 0; round < rounds; ++round) {
        for (const [index, measure] of measures.entries()) {
            samples[index].push(await measure());
        }
    }
    return samples.map((each) => each.sort((first, second) => first - second)[rounds >> 1]);
}

/** Runs in the page. Reading a pixel back waits until the frame is really drawn. */
function watchFrames() {
    performance.mark = () => {
        const gl = document.getElementById("canvas").getContext("webgl2");
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        window.firstFrameMs = performance.now();
        console.info("drawn");
    };
    window.frameCount = 0;
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) {
        ++window.frameCount;
        clear.call(this, mask);
    };
}

/** In a new profile, so that nothing is cached. */
async function inPage(device, url, measure) {
    const context = await browser.newContext({ ...device, locale: "en-US" });
    await context.addInitScript(watchFrames);
    const page = await context.newPage();
    // The browser is still starting this page and ending the last, and to poll would run more code in it.
    await pause(500);
    await Promise.all([page.waitForEvent("console", (message) => message.text() === "drawn"), page.goto(url)]);
    const result = await measure(page);
    await context.close();
    return result;
}

function framesIn(page, seconds) {
    return page.evaluate(async (ms) => {
        const before = window.frameCount;
        await new Promise((resolve) => setTimeout(resolve, ms));
        return window.frameCount - before;
    }, 1000 * seconds);
}

async function rateIn(page) {
    await framesIn(page, 1);
    return (await framesIn(page, 3)) / 3;
}

async function castRate(page, device, place, spot) {
    const player = new Player(page, device);
    const career = JSON.parse(readFileSync(join(source, "tests/frozen/format_1/career.creelsave"), "utf8"));
    await player.openSave("a.creelsave", JSON.stringify({ ...career, place, carried: [place === "yugurt_lake" ? "lake_rod" : "cane_rod"] }));
        await player.press("continue");
    for (const id of ["skip", "next", "water", `fish:${spot}`, "next"]) {
        await pause(600);
        if (await player.has(id)) {
            await player.find(id).click();
        }
    }
    return rateIn(page);
}

const gzipped = (...files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6;
const size = gzipped(...readdirSync(join(scratch, "game")).map((name) => join(scratch, "game", name)));
report("The starter for the web, gzipped", `${size.toFixed(2)} MB`, `cones ${gzipped(join(scratch, "cones.js")).toFixed(2)} MB`, "1.5 MB", size <= 1.5);

const firstFrameOf = (url) => () => inPage(phone, url, (page) => page.evaluate(() => window.firstFrameMs));
const [first, bareFirst] = await inTurns(11, firstFrameOf(game), firstFrameOf(cones));
report("First frame in a browser", `${first.toFixed()} ms`, `cones ${bareFirst.toFixed()} ms`, "at most 2 times", first <= 2 * bareFirst);

const casts = [["a dive", "saltmouth", "deep_hook"], ["a tile fight", "heron_bend", "heron_bend"], ["a dice cast", "yugurt_lake", "yugurt_lake"]];
for (const device of [phone, desktop]) {
    const [bare, ...rates] = await inTurns(
        3,
        () => inPage(device, cones, rateIn),
        ...casts.map(([, place, spot]) => () => inPage(device, game, (page) => castRate(page, device, place, spot))),
    );
    casts.forEach(([name], index) => {
        const measure = `Frame rate of ${name}, ${device.viewport.width} × ${device.viewport.height}`;
        report(measure, `${rates[index].toFixed()} /s`, `cones ${bare.toFixed()} /s`, "at least 0.7 times", rates[index] >= 0.7 * bare);
    });
    const shoalRate = (url) => () => inPage(device, url, async (page) => (await new Player(page, device).find("cast").click(), rateIn(page)));
    const [models, shapes] = await inTurns(3, ...shoals.map(shoalRate));
    const measure = `Frame rate of a dive with 20 animated models, ${device.viewport.width} × ${device.viewport.height}`;
    report(measure, `${models.toFixed()} /s`, `built-in shapes ${shapes.toFixed()} /s`, "at least 0.7 times", models >= 0.7 * shapes);
}

const [awake, , idle] = await inPage(phone, game, async (page) => [await framesIn(page, 5), await framesIn(page, 18), await framesIn(page, 5)]);
report("Frames of an idle menu in a browser, in 5 s", idle, `at first ${awake}`, "none", idle === 0);
await browser.close();
