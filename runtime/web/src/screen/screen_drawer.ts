import type { Picture, Screen, ScreenElement } from "../core/types";
import { type Pass, ScreenNode } from "./screen_node";

function wordsWithin(element: ScreenElement): string[] {
    return element.kind === "text" ? [element.words ?? ""] : (element.children ?? []).flatMap(wordsWithin);
}

/** Not by `scrollWidth`, which rounds away an overflow that still brings an ellipsis. */
function shareThatFits(text: HTMLElement): number {
    const letters = document.createRange();
    letters.selectNodeContents(text);
    const [room, wanted] = [text, letters].map((each) => each.getBoundingClientRect().width);
    return wanted > room + 0.01 ? (room - 1) / wanted : 1;
}

/** All are measured before any is changed, so that the page is laid out only once for it. */
function fitTexts(texts: ScreenNode[]): void {
    for (const { view } of texts) {
        view.style.removeProperty("font-size");
    }
    const shares = texts.map(({ view }) => shareThatFits(view));
    texts.forEach(({ view, element }, index) => {
        if (shares[index] < 1) {
            view.style.fontSize = `${Math.max(element.least_font_size ?? 0, (element.font_size ?? 14) * shares[index])}px`;
        }
    });
}

/** Keeps the page's elements like those of the latest screen. */
export class ScreenDrawer {
    private root?: ScreenNode;
    private covered: HTMLElement[] = [];
    private announced = "";

    /** A screen reader says what appears in `voice`. */
    constructor(
        private readonly holder: HTMLElement,
        private readonly voice: HTMLElement,
    ) {}

    /** Gives the element that the scene should fit, if there is one. */
    draw(screen: Screen, picture: (id: number) => Picture, hasNewSize: boolean): HTMLElement | undefined {
        const pass: Pass = { picture, hasNewShape: hasNewSize, fitting: [], later: [], announced: [] };
        this.root ??= new ScreenNode(screen.root);
        if (hasNewSize) {
            this.holder.style.setProperty("--zoom", String(screen.zoom));
        }
        this.root.update(screen.root, { kind: "panel", flow: "stack" }, pass);
        if (!this.root.view.isConnected) {
            this.holder.append(this.root.view);
        }
        if (pass.hasNewShape) {
            this.cover(pass.modal?.view);
        }
        fitTexts(pass.fitting.filter(([, hasChanged]) => hasChanged || pass.hasNewShape).map(([text]) => text));
        pass.later.forEach((step) => {
            step();
        });
        const news = pass.announced.flatMap((node) => wordsWithin(node.element)).join(" ");
        if (news !== this.announced) {
            this.voice.textContent = this.announced = news;
        }
        return pass.scene?.view;
    }

    /** Takes all that lies under a modal out of the reach of Tab and of screen readers. */
    private cover(modal: HTMLElement | undefined): void {
        for (const view of this.covered.splice(0)) {
            view.inert = false;
        }
        for (let view = modal; view && view !== this.holder; view = view.parentElement ?? undefined) {
            for (let under = view.previousElementSibling; under instanceof HTMLElement; under = under.previousElementSibling) {
                under.inert = true;
                this.covered.push(under);
            }
        }
    }
}
