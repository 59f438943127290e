import { Game } from "./core/game";
import type { Options } from "./core/types";
import { download } from "./page/download";
import { followEditor } from "./page/live";
import { part, showFailure, tr, Trouble } from "./page/messages";
import { Player } from "./player";
import { SceneDrawer } from "./scene/scene_drawer";

/** Addresses, which the export and the servers write into the page. */
const { core = "", pack = "", worker, edition, leaderboard } = document.body.dataset;
const leaderboardUrl = leaderboard === undefined ? undefined : new URL(leaderboard, location.href);

function options(): Options {
    const parts = new Intl.NumberFormat().formatToParts(12345.6);
    const mark = (type: string): string => parts.find((each) => each.type === type)?.value ?? "";
    return {
        language: navigator.language,
        platform: navigator.userAgent,
        decimal_mark: mark("decimal"),
        group_mark: mark("group"),
        fills_screen: document.fullscreenEnabled,
        picks_files: true,
        is_live: edition !== undefined,
        leaderboard: leaderboardUrl?.pathname,
    };
}

/** Not as a stream, for which the host would have to send a special type. */
async function compile(code: BufferSource): Promise<WebAssembly.Module> {
    if (!("WebAssembly" in window)) {
        throw new Trouble(tr("This browser has no WebAssembly, which the game needs. Try another browser."));
    }
    return WebAssembly.compile(code).catch(() => {
        throw new Trouble(tr("The game's program is damaged, or this browser is too old to run it."));
    });
}

function createDrawer(): SceneDrawer {
    try {
        const drawer = new SceneDrawer(part("canvas") as HTMLCanvasElement);
        drawer.resize(part("stage").clientWidth || 1, part("stage").clientHeight || 1);
        drawer.warmUp();
        return drawer;
    } catch {
        throw new Trouble(tr("The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser."));
    }
}

async function main(): Promise<void> {
    // The editor's content comes later, and may have errors for a while.
    const [code, bytes] = await Promise.all([download(core), edition === undefined ? download(pack) : undefined]);
    // The other two take a while, which the compiler uses on another thread.
    const [compiling, drawer, chosen] = [compile(code), createDrawer(), options()];
    const game = await Game.create(await compiling, chosen);
    const refusal = bytes && (await game.load(bytes));
    if (refusal !== undefined) {
        throw new Trouble(refusal);
    }
    const player = new Player(game, drawer, leaderboardUrl?.href);
    part("cover").hidden = true;
    // Any sooner, and to show it the page would wait for the shader.
    part("canvas").hidden = false;
    player.start();
    performance.mark("first frame");
    if (edition !== undefined) {
        await followEditor(edition, pack, {
            load: (next) => player.load(next),
            showTrouble: (trouble) => player.send({ type: "live_link", trouble }),
        });
    } else if (worker !== undefined) {
        // Without HTTPS, or in some frames, there is no worker. The game then plays online only.
        await (async () => navigator.serviceWorker.register(worker, { updateViaCache: "none" }))().catch(() => undefined);
    }
}

main().catch(showFailure);
