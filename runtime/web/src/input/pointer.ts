import type { Send } from "../core/types";

function within(event: Event, selector: string): HTMLElement | null {
    return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

function idWithin(event: Event, selector: string): string | undefined {
    return within(event, selector)?.dataset.id;
}

function reportButtons(stage: HTMLElement, send: Send): void {
    let lastClicked: string | undefined;
    stage.addEventListener("click", (event) => {
        // A pad has acted as it went down, unless a key or a screen reader clicked it.
        const name = idWithin(event, event.detail === 0 ? "button" : ".button, .tab");
        // The second half of a double click was meant for the button that took the first.
        const isStray = event.detail === 2 && name !== (lastClicked ?? name);
        lastClicked = name;
        if (name !== undefined && !isStray) {
            send({ type: "press", name });
            send({ type: "release", name });
        }
    });
    // A clicked button would keep the focus, and so take Space and Enter from the game.
    stage.addEventListener("mousedown", (event) => {
        if (within(event, "button")) {
            event.preventDefault();
            window.focus();
        }
    });
    stage.addEventListener("input", (event) => {
        const field = within(event, ".field") as HTMLInputElement | null;
        if (field) {
            send({ type: "edit", name: field.dataset.id ?? "", text: field.value });
        }
    });
}

function reportLooks(stage: HTMLElement, send: Send): void {
    const reporting = (type: "hover" | "unhover") => (event: Event) => {
        const name = idWithin(event, ".pad");
        if (name !== undefined && !(event instanceof PointerEvent && event.pointerType === "touch")) {
            send({ type, name });
        }
    };
    stage.addEventListener("pointerover", reporting("hover"));
    stage.addEventListener("pointerout", reporting("unhover"));
    stage.addEventListener("focusin", reporting("hover"));
    stage.addEventListener("focusout", reporting("unhover"));
}

/** Two thumbs may be down at once, and what they press may leave the screen before they lift. */
function reportPresses(stage: HTMLElement, send: Send): void {
    const heldPads = new Map<number, string>();
    const onScene = new Set<number>();
    const point = (event: PointerEvent): void => {
        const { left, top } = stage.getBoundingClientRect();
        send({ type: "point", x: event.clientX - left, y: event.clientY - top });
    };
    stage.addEventListener("pointerdown", (event) => {
        const name = idWithin(event, ".pad");
        if (event.button !== 0) {
            return;
        }
        if (name !== undefined) {
            heldPads.set(event.pointerId, name);
            send({ type: event.pointerType === "touch" ? "touch" : "press", name });
        } else if (within(event, ".scene")) {
            onScene.add(event.pointerId);
            point(event);
        } else {
            send({ type: "wake" });
        }
    });
    addEventListener("pointermove", (event) => {
        if (onScene.has(event.pointerId)) {
            point(event);
        } else {
            send({ type: "wake" });
        }
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
        addEventListener(type, (event) => {
            const name = heldPads.get(event.pointerId);
            heldPads.delete(event.pointerId);
            onScene.delete(event.pointerId);
            if (name !== undefined) {
                send({ type: "release", name });
            }
        });
    }
    // A finger that rests on a pad is looking, and wants no menu.
    stage.addEventListener("contextmenu", (event) => {
        if (!within(event, ".field")) {
            event.preventDefault();
        }
    });
}

/** Reports what the mouse, fingers and the focus do on the screen's elements. */
export function reportPointers(stage: HTMLElement, send: Send): void {
    reportButtons(stage, send);
    reportLooks(stage, send);
    reportPresses(stage, send);
}
