import type { Picture, ScreenElement } from "../core/types";
import { classesOf, styleOf } from "./style";

/** What one drawing of a screen needs, and what it finds. */
export interface Pass {
    picture(id: number): Picture;
    /** Whether any node has come or gone. */
    hasNewShape: boolean;
    /** Texts that get smaller to fit, each with whether it has changed. */
    fitting: [ScreenNode, boolean][];
    /** For when all is in its place. */
    later: (() => void)[];
    announced: ScreenNode[];
    modal?: ScreenNode;
    scene?: ScreenNode;
}

const svg = "http://www.w3.org/2000/svg";

function makeView(element: ScreenElement): HTMLElement {
    switch (element.kind) {
        case "button":
        case "tab":
        case "pad":
            return document.createElement("button");
        case "field":
            return Object.assign(document.createElement(element.most_lines ? "textarea" : "input"), {
                maxLength: 2000,
                autocomplete: "off",
            });
        case "picture":
            return Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
        case "modal":
            return Object.assign(document.createElement("div"), { role: "dialog", ariaModal: "true" });
        default:
            return document.createElement("div");
    }
}

/** An element of the screen, as an element of the page. Its words only ever become text. */
export class ScreenNode {
    readonly view: HTMLElement;
    element: ScreenElement;
    private children: ScreenNode[] = [];
    private style = "";
    private revealed?: ScreenNode;

    constructor(element: ScreenElement) {
        this.view = makeView(element);
        this.element = { kind: element.kind, id: element.id };
        if (element.id !== undefined) {
            this.view.dataset.id = element.id;
        }
    }

    update(element: ScreenElement, parent: ScreenElement, pass: Pass): void {
        const before = this.element;
        this.element = element;
        const style = styleOf(element, parent);
        const hasNewStyle = style !== this.style;
        if (hasNewStyle) {
            this.view.style.cssText = this.style = style;
        }
        this.setAttribute("class", classesOf(element));
        if (element.least_font_size !== undefined) {
            pass.fitting.push([this, hasNewStyle || element.words !== before.words]);
        }
        if (element.is_announced) {
            pass.announced.push(this);
        }
        this.show(before, pass);
    }

    private show(before: ScreenElement, pass: Pass): void {
        const { element, view } = this;
        if (element.kind === "text") {
            if (element.words !== before.words) {
                view.textContent = element.words ?? "";
            }
        } else if (view instanceof HTMLCanvasElement) {
            if (element.picture !== undefined && element.picture !== before.picture) {
                const { width, height, rgba } = pass.picture(element.picture);
                Object.assign(view, { width, height });
                view.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
            }
        } else if (view instanceof HTMLInputElement || view instanceof HTMLTextAreaElement) {
            this.showField(view, before, pass);
        } else if (element.kind === "line") {
            this.showLine();
        } else {
            this.showBox(pass);
        }
    }

    private showField(field: HTMLInputElement | HTMLTextAreaElement, before: ScreenElement, pass: Pass): void {
        const { words = "", is_current: isSelected } = this.element;
        // What was typed comes back as the words, and must leave the cursor where it is.
        if (field.value !== words) {
            field.value = words;
        }
        field.ariaLabel = pass.modal?.element.words ?? null;
        const isNew = !field.isConnected;
        pass.later.push(() => {
            if (isNew) {
                field.focus();
            }
            if (isSelected && !before.is_current) {
                field.select();
            }
        });
    }

    private showLine(): void {
        if (!this.view.firstChild) {
            this.view.appendChild(document.createElementNS(svg, "svg")).append(document.createElementNS(svg, "line"));
        }
        const line = this.view.querySelector("line");
        this.element.ends?.flat().forEach((share, index) => {
            line?.setAttribute(["x1", "y1", "x2", "y2"][index], `${100 * share}%`);
        });
    }

    private showBox(pass: Pass): void {
        const { kind, words, is_enabled: isEnabled, is_current: isCurrent } = this.element;
        this.setAttribute("aria-label", words);
        this.setAttribute("aria-disabled", isEnabled === false ? "true" : undefined);
        this.setAttribute("aria-current", isCurrent ? "true" : undefined);
        if (kind === "modal" || kind === "scene") {
            pass[kind] = this;
        }
        this.matchChildren(pass);
        const current = this.children.find((child) => child.element.is_current);
        if (kind === "list" && current && current !== this.revealed) {
            this.revealed = current;
            pass.later.push(() => {
                this.reveal(current);
            });
        }
    }

    /** An element keeps its view, so that a press, the focus and a list's scrolling outlast a new screen. */
    private matchChildren(pass: Pass): void {
        const earlier = this.children;
        this.children = (this.element.children ?? []).map((child) => {
            const same = earlier.findIndex(({ element }) => element.kind === child.kind && element.id === child.id);
            const node = same >= 0 ? earlier.splice(same, 1)[0] : new ScreenNode(child);
            node.update(child, this.element, pass);
            return node;
        });
        for (const gone of earlier) {
            gone.view.remove();
            pass.hasNewShape = true;
        }
        let next = this.view.firstChild;
        for (const { view } of this.children) {
            if (view === next) {
                next = view.nextSibling;
            } else {
                this.view.insertBefore(view, next);
                pass.hasNewShape = true;
            }
        }
    }

    private reveal(child: ScreenNode): void {
        const { offsetTop, offsetHeight } = child.view;
        // The first row may be a heading over the second.
        const top = this.children.indexOf(child) < 2 ? 0 : offsetTop;
        this.view.scrollTop = Math.min(top, Math.max(this.view.scrollTop, offsetTop + offsetHeight - this.view.clientHeight));
    }

    private setAttribute(name: string, value: string | undefined): void {
        if (value === undefined) {
            this.view.removeAttribute(name);
        } else if (this.view.getAttribute(name) !== value) {
            this.view.setAttribute(name, value);
        }
    }
}
