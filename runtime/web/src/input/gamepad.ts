import type { Send } from "../core/types";

/** Their places in the standard layout of the Gamepad API. */
const buttons = { A: 0, B: 1, X: 2, Previous: 4, Next: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const sticks = { Left: [0, -1], Right: [0, 1], Up: [1, -1], Down: [1, 1] };
const firstRepeatMs = 400;
const repeatMs = 120;

function namesDown(pad: Gamepad): string[] {
    return [
        ...Object.entries(buttons).filter(([, place]) => pad.buttons.at(place)?.pressed),
        ...Object.entries(sticks).filter(([, [axis, way]]) => (pad.axes.at(axis) ?? 0) * way > 0.5),
    ].map(([name]) => name);
}

/** A browser has no events for a gamepad's buttons, so they are polled while one is connected. */
export function reportGamepads(send: Send): void {
    /** When each button that is down next repeats. */
    const held = new Map<string, number>();
    let timer: number | undefined;
    const poll = (): void => {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const down = new Set(pads.flatMap(namesDown));
        const now = performance.now();
        for (const name of held.keys()) {
            if (!down.has(name)) {
                held.delete(name);
                send({ type: "gamepad_up", name });
            }
        }
        for (const name of down) {
            const due = held.get(name);
            if (due === undefined || due <= now) {
                held.set(name, now + (due === undefined ? firstRepeatMs : repeatMs));
                send({ type: due === undefined ? "gamepad" : "gamepad_repeat", name });
            }
        }
        if (pads.length === 0) {
            clearInterval(timer);
            timer = undefined;
        }
    };
    addEventListener("gamepadconnected", () => {
        timer ??= setInterval(poll, 10);
    });
}
