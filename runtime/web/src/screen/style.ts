import type { Align, ScreenElement } from "../core/types";

/** The core's value for no limit. */
const unlimited = 1e6;
const flexAlign: Record<Align, string> = { start: "flex-start", center: "center", end: "flex-end", stretch: "stretch" };

type Style = Record<string, string | number | false | undefined>;

function pixels(length: number | undefined): string | undefined {
    return length === undefined || length >= unlimited ? undefined : `${length}px`;
}

/** How it lays out its children. `page.css` has the rest, by the element's classes. */
function inside(element: ScreenElement): Style {
    return {
        gap: pixels(element.gap),
        padding: element.padding && `${element.padding[1]}px ${element.padding[0]}px`,
        "align-items": element.align && flexAlign[element.align],
        "justify-content": element.justify && flexAlign[element.justify],
    };
}

function size(element: ScreenElement, parent: ScreenElement): Style {
    const isAcross = parent.flow === "row";
    const fitsParent = element.width === undefined && !isAcross && parent.flow !== "stack";
    const most = pixels(element.most?.[0]);
    const isFixed = isAcross ? element.width !== undefined : element.height !== undefined || element.kind === "text";
    const shrinks = element.shrinks && !isFixed;
    const flexes = parent.kind !== "list" && parent.flow !== "wrapping_row" && (element.grow !== undefined || shrinks);
    return {
        width: pixels(element.width),
        height: pixels(element.height),
        "min-width": pixels(element.least?.[0]),
        "min-height": pixels(element.least?.[1]),
        "max-width": fitsParent ? `min(100%, ${most ?? "100%"})` : most,
        "max-height": pixels(element.most?.[1]),
        flex: flexes && (element.grow === undefined ? "0 1 auto" : `${element.grow} 1 0%`),
    };
}

function place(element: ScreenElement, parent: ScreenElement): Style {
    if (parent.flow !== "stack") {
        return {};
    }
    if (!element.pin) {
        return { inset: 0, width: "100%", height: "100%" };
    }
    const { share, offset, anchor } = element.pin;
    return {
        left: `calc(${100 * share[0]}% + ${offset[0]}px)`,
        top: `calc(${100 * share[1]}% + ${offset[1]}px)`,
        translate: `${-100 * anchor[0]}% ${-100 * anchor[1]}%`,
        width: pixels(element.width) ?? "max-content",
    };
}

function look(element: ScreenElement): Style {
    const { outline, most_lines: lines } = element;
    return {
        background: element.fill,
        "box-shadow": element.border && `inset 0 0 0 ${element.border_width ?? 1}px ${element.border}`,
        "border-radius": pixels(element.radius),
        opacity: element.opacity,
        rotate: element.rotation !== undefined && `${element.rotation}deg`,
        color: element.ink,
        "text-shadow": outline && ["1px 0", "-1px 0", "0 1px", "0 -1px"].map((way) => `${way} ${outline}`).join(),
        "--font-size": (element.kind === "text" || element.kind === "field") && pixels(element.font_size ?? 14),
        "font-weight": element.is_bold && "bold",
        "font-style": element.is_italic && "italic",
        "text-transform": element.is_in_capitals && "uppercase",
        "text-align": element.text_align,
        "-webkit-line-clamp": lines,
        "--share": element.kind === "meter" && (element.share ?? 0),
        "stroke-width": element.kind === "line" && (element.border_width ?? 1),
    };
}

/** It holds numbers and colours, and never any of the content's text. */
export function styleOf(element: ScreenElement, parent: ScreenElement): string {
    return Object.entries({ ...inside(element), ...size(element, parent), ...place(element, parent), ...look(element) })
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([name, value]) => `${name}:${String(value)}`)
        .join(";");
}

export function classesOf(element: ScreenElement): string {
    const layout = element.kind === "text" ? (element.most_lines ? "lines" : "one_line") : (element.flow ?? "column");
    return `${element.kind} ${layout}`;
}
