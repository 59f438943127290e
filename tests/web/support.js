// What the tests in Chromium share: games on a host of their own, and a player who uses fingers or keys.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const source = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.CREEL_BUILD ?? join(source, "build");
export const scratch = mkdtempSync(join(tmpdir(), "creel-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 720 } };

export function creel(...words) {
    return execFileSync(join(build, "bin/creel"), words, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

/** A copy of a project, with these records' fields changed. */
export function project(name, from, changes = {}) {
    const folder = join(scratch, "projects", name);
    cpSync(join(source, from), folder, { recursive: true });
    for (const [record, fields] of Object.entries(changes)) {
        const file = join(folder, `${record}.json`);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, JSON.stringify({ ...(existsSync(file) && JSON.parse(readFileSync(file, "utf8"))), ...fields }));
    }
    return folder;
}

/** As on a machine without a GPU: WebGL runs on SwiftShader, and the page is composed without it. */
function browserOptions(flags) {
    const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
    return { executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic", "--no-proxy-server", ...flags] };
}

export function launch(...flags) {
    return chromium.launch(browserOptions(flags));
}

/** Unlike a private window, it can install a game. */
export function launchWithProfile() {
    return chromium.launchPersistentContext(mkdtempSync(join(scratch, "profile-")), browserOptions([]));
}

/** The plainest static host, which knows the type of no file but a page and a script. It serves `scratch`. */
export async function startHost() {
    const host = { isDown: false };
    const server = createServer((request, response) => {
        const path = join(scratch, decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html"));
        if (host.isDown) {
            request.socket.destroy();
        } else if (existsSync(path) && statSync(path).isFile()) {
            const type = { ".html": "text/html", ".js": "text/javascript" }[extname(path)];
            response.writeHead(200, type && { "Content-Type": type }).end(readFileSync(path));
        } else {
            response.writeHead(404).end();
        }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    server.unref();
    host.urlOf = (path) => `http://127.0.0.1:${server.address().port}/${encodeURI(path)}`;
    /** Exports the project to a path of the host, and gives its address. */
    host.publish = (folder, path) => {
        creel("export-web", folder, "-o", join(scratch, path));
        return host.urlOf(`${path}/`);
    };
    return host;
}

/** Runs `creel-server` until the test ends, and gives its address. */
export async function startServer(test, ...words) {
    const flags = ["--listen", "127.0.0.1:0", "--db", join(mkdtempSync(join(scratch, "server-")), "board.sqlite")];
    const server = spawn(join(build, "bin/creel-server"), [...words, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    test.after(() => server.kill());
    return String(await once(server.stdout, "data")).trim();
}

/** Runs in the page before the game. Time then stands still but for `spy.pass`, and luck is fixed. */
function installSpy({ seed, holdsTime }) {
    const spy = (window.spy = { draws: 0, frames: 0, sounds: 0, isBlind: false, nowMs: 0, waiting: [] });
    const count = (owner, name, counter, isSkipped = () => false) => {
        const real = owner[name];
        owner[name] = function (...given) {
            ++spy[counter];
            return isSkipped() ? undefined : real.apply(this, given);
        };
    };
    count(WebGL2RenderingContext.prototype, "drawArraysInstanced", "draws", () => spy.isBlind);
    count(WebGL2RenderingContext.prototype, "clear", "frames", () => spy.isBlind);
    count(AudioBufferSourceNode.prototype, "start", "sounds");
    crypto.getRandomValues = (bytes) => bytes.set(new Uint8Array(Uint32Array.of(seed).buffer));
    if (holdsTime) {
        const start = Date.now();
        Date.now = () => start + Math.round(spy.nowMs);
        window.requestAnimationFrame = (callback) => spy.waiting.push(callback);
    }
    /** Only the last frame is drawn, and only if it is to be seen. */
    spy.pass = (ticks, isSeen) => {
        do {
            const step = Math.min(ticks, 4);
            ticks -= step;
            // A hair more, so that rounding never costs a tick.
            spy.nowMs += step * 20.00002;
            spy.isBlind = !spy.drawsAll && (ticks > 0 || !isSeen);
            spy.waiting.splice(0).forEach((callback) => callback(spy.nowMs));
        } while (ticks > 0);
    };
}

export class Player {
    /** A browser profile of its own. The test fails if the page reports an error, or asks another host for anything. */
    static async open(test, browser, device, url, { seed = 2, holdsTime = true, prepare, ...settings } = {}) {
        const context = await browser.newContext({ ...device, locale: "en-US", ...settings });
        context.setDefaultTimeout(60_000);
        await context.addInitScript(installSpy, { seed, holdsTime });
        await prepare?.(context);
        const faults = [];
        context.on("weberror", (error) => faults.push(error.error().message));
        context.on("request", (request) => {
            if (!/^(data|blob):/.test(request.url()) && new URL(request.url()).origin !== new URL(url).origin) {
                faults.push(request.url());
            }
        });
        test.after(async () => {
            await context.close();
            assert.deepEqual(faults, []);
        });
        return new Player(await context.newPage(), device).visit(url);
    }

    constructor(page, device) {
        this.page = page;
        this.device = device;
    }

    /** Waits for the game, or for why there is none. */
    async visit(url) {
        await (url ? this.page.goto(url) : this.page.reload());
        await this.page.waitForSelector("#screen .text, #reason:not(:empty)", { state: "attached" });
        await this.pass(0, true);
        return this;
    }

    async newTab() {
        return new Player(await this.page.context().newPage(), this.device).visit(this.page.url());
    }

    find(id) {
        return this.page.locator(`[data-id="${id}"]`).last();
    }

    async has(id) {
        return (await this.find(id).count()) > 0;
    }

    /** Of the game's time. */
    pass(ticks, isSeen = false) {
        return this.page.evaluate((given) => window.spy.pass(...given), [ticks, isSeen]);
    }

    async passUntil(id) {
        for (let seconds = 0; !(await this.has(id)); ++seconds) {
            assert(seconds < 300, `${id} never came:\n${await this.words()}`);
            await this.pass(50);
        }
    }

    words() {
        return this.page.locator("body").innerText();
    }

    async says(words) {
        await this.page.locator("#screen, #cover").getByText(words).first().waitFor();
    }

    /** With a finger where the device has a touch screen, and otherwise with keys alone. */
    async press(...ids) {
        for (const id of ids) {
            assert(await this.has(id), `There is no ${id}:\n${await this.words()}`);
            await (this.device.hasTouch ? this.tap(id) : this.reachByKeys(id));
        }
    }

        /** Skips dialogues and sits through events, until none is showing. It chooses to fight in real time. */
    async goOn() {
        for (let tries = 0; await this.has("interlude"); ++tries) {
            assert(tries < 50, await this.words());
            await this.pass(30);
            for (const id of ["pace_real", "skip", "next"]) {
                if (await this.has(id)) {
                    await this.press(id);
                    break;
                }
            }
        }
    }

    /** Presses these in turn, and goes on after each. */
    async play(...ids) {
        for (const id of ids) {
            // A press in the first moments of a result counts as a slip.
            (await this.has("result_screen")) && (await this.pass(30));
            await this.press(id);
            await this.goOn();
        }
    }

    /** Whatever lies on top there gets the finger. */
    async tap(id) {
        const { x, y, width, height } = await this.find(id).evaluate((view) => {
            view.closest(".list") && view.scrollIntoView({ block: "nearest" });
            return view.getBoundingClientRect().toJSON();
        });
                const [last, now] = [this.lastTap, { id, x: x + width / 2, y: y + height / 2 }];
        // Any sooner, it would be the stray half of a double tap.
        if (last && last.id !== id && Math.hypot(last.x - now.x, last.y - now.y) < 110) {
            await this.page.waitForTimeout(last.ms + 450 - Date.now());
        }
        await this.page.touchscreen.tap(now.x, now.y);
        this.lastTap = { ...now, ms: Date.now() };
    }

    async reachByKeys(id) {
        const { keyboard } = this.page;
        const [, kind, rest] = /^(yank|point|tab)?(.*)$/.exec(id);
        const key = { wait: "Space", leave: "Escape", pause: "P", resume: "P", move0: "Space", move1: "X", back: "Escape", skip: "Escape", next: "Enter", pace_real: "2" }[id] ?? (kind === "tab" ? String(Number(rest) + 1) : kind && rest);
        if (key) {
            return keyboard.press(key);
        }
        const rowsAway = await this.find(id).evaluate((view) => {
            // The arrows pass over headings, which have no box of their own.
            const rows = [...(view.closest(".list")?.querySelectorAll(":scope > :has(> .column)") ?? [])];
            const own = rows.findIndex((row) => row.contains(view));
            return own < 0 ? null : own - rows.findIndex((row) => row.ariaCurrent);
        });
        for (let step = 0; step < Math.abs(rowsAway); ++step) {
            await keyboard.press(rowsAway > 0 ? "ArrowDown" : "ArrowUp");
        }
        for (let step = 0; rowsAway === null && !(await this.find(id).evaluate((view) => view === document.activeElement)); ++step) {
            assert(step < 100, `Tab does not reach ${id}`);
            await keyboard.press("Shift+Tab");
        }
        await keyboard.press("Enter");
    }

    /** The text of the game's save. */
    save() {
        return this.page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith(".creelsave"))?.[1]);
    }

    /** Presses the buttons, and gives the path of the file that then comes. */
    async download(...ids) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(...ids)]);
        const path = join(mkdtempSync(join(scratch, "download-")), file.suggestedFilename());
        await file.saveAs(path);
        return path;
    }

    /** From the title. */
    async openSave(name, text) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("saves", "open_save")]);
        await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
        await this.page.waitForSelector('[data-id="remark"], [data-id="trouble"]');
    }

    /** How many pixels of the picture on screen fit, which is a function of red, green and blue. */
    async countPixels(fits) {
        await this.pass(1, true);
        const png = (await this.page.screenshot()).toString("base64");
        return this.page.evaluate(async ([bytes, test]) => {
            const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]));
            const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
            canvas.drawImage(bitmap, 0, 0);
            const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
            const check = new Function(`return ${test}`)();
            return data.reduce((sum, red, at) => sum + (at % 4 === 0 && check(red, data[at + 1], data[at + 2]) ? 1 : 0), 0);
        }, [png, String(fits)]);
    }

    /** Fails if a button has no name, is out of the window or, on a touch screen, is too small for a thumb. */
    async checkButtons(name) {
        const faults = await this.page.evaluate((least) => [...document.querySelectorAll("#screen button")].flatMap((view) => {
            const { left, right, top, bottom, width, height } = view.getBoundingClientRect();
            const isInside = left >= -1 && right <= innerWidth + 1 && (view.closest(".list") || (top >= -1 && bottom <= innerHeight + 1));
            return /\p{Letter}|[!-~]/u.test(view.ariaLabel ?? "") && isInside && Math.min(width, height) >= least ? [] : [view.dataset.id];
        }), this.device.hasTouch ? 43.5 : 24);
        assert.deepEqual(faults, [], name);
        if (process.env.CREEL_PICTURES) {
            // The last frames were not drawn.
            await this.page.locator("#canvas").dispatchEvent("webglcontextrestored");
            await this.pass(0, true);
            const { width } = this.page.viewportSize();
            await this.page.screenshot({ path: join(process.env.CREEL_PICTURES, `${width}-${name}.png`) });
        }
    }
}
