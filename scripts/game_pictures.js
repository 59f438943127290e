// node game_pictures.js FOLDER plays the first minute of each template, and leaves pictures of it for scripts/screenshots.

import { join } from "node:path";
import { desktop, launch, phone, Player, source, startHost } from "../tests/web/support.js";

const host = await startHost();
const browser = await launch();

async function open(template, device) {
    return Player.open({ after() {} }, browser, device, host.publish(join(source, "content", template), template), { seed: template === "coast" ? 2 : 3 });
}

async function take(player, name, ticks) {
    await player.pass(ticks, true);
    await player.page.screenshot({ path: join(process.argv[2], `${name}.png`) });
}

/** Presses the button that the first fight lights, if it is waiting for one. */
async function followLesson(player) {
    const lit = player.page.locator('[data-id="pads"] > [aria-current]');
    if ((await lit.count()) > 0) {
        await player.press(await lit.getAttribute("data-id"));
    }
}

for (const [template, spot] of [["starter", "heron_bend"], ["coast", "the_harbour_wall"]]) {
    const player = await open(template, phone);
    await take(player, `${template}-1`, 20);
    await player.play("new_game", "tab1", "tab0");
    await take(player, `${template}-2`, 60);
    await player.play(`fish:${spot}`);
    await player.passUntil("lesson");
    await take(player, `${template}-3`, 60);
}

const player = await open("starter", desktop);
let frame = 100;
async function film(frames) {
    while (frames-- > 0) {
        await take(player, `frame-b${frame++}`, 7);
    }
}
await player.play("new_game", "tab1", "tab0");
await player.pass(60);
await film(9);
await player.play("fish:heron_bend");
await player.passUntil("lesson");
for (let beat = 0; !(await player.has("result_screen")); ++beat) {
    await followLesson(player);
    await (beat < 4 ? film(5) : player.pass(30));
}
await film(16);
await browser.close();
