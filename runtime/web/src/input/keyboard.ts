import type { Send } from "../core/types";

const namedKeys = new Set(["Left", "Right", "Up", "Down", "PageUp", "PageDown", "Enter", "Space", "Escape", "Tab", "Delete", "F12"]);

/** Digits go by their place, as some layouts have them behind Shift. So do letters, on a layout without Latin ones. */
function nameOf({ key, code }: KeyboardEvent): string | undefined {
    const placed = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
    if (code.startsWith("Digit") || (placed && /^[^\0-~]$/u.test(key))) {
        return placed;
    }
    const name = key === " " ? "Space" : key.replace(/^Arrow/, "");
    return /^[a-z\d]$/i.test(name) ? name.toUpperCase() : namedKeys.has(name) ? name : undefined;
}

/** Once Tab has put the focus somewhere, the page's own keys for it hold. */
function isForPage(event: KeyboardEvent, name: string): boolean {
    return name === "Tab"
        ? event.shiftKey || event.target !== document.body || document.querySelector(".modal") !== null
        : event.target instanceof HTMLButtonElement && (name === "Enter" || name === "Space");
}

export function reportKeys(send: Send): void {
    addEventListener("keydown", (event) => {
        const name = nameOf(event);
        if (name === undefined || event.ctrlKey || event.altKey || event.metaKey || event.isComposing || isForPage(event, name)) {
            return;
        }
        const focused = document.activeElement;
        if (send({ type: event.repeat ? "key_repeat" : "key", name })) {
            event.preventDefault();
            // The game's own choice has moved, and Enter should take that.
            if (focused instanceof HTMLButtonElement) {
                focused.blur();
            }
        }
    });
    addEventListener("keyup", (event) => {
        const name = nameOf(event);
        if (name !== undefined) {
            send({ type: "key_up", name });
        }
    });
}
