// What `creel.h` takes and gives. The manual's page "The C API" says what each field means.

export type Pair = [number, number];
export type Align = "start" | "center" | "end" | "stretch";

export interface ScreenElement {
    kind: "panel" | "modal" | "list" | "text" | "picture" | "meter" | "line" | "button" | "tab" | "pad" | "field" | "scene";
    id?: string;
    words?: string;
    children?: ScreenElement[];
    picture?: number;
    share?: number;
    ends?: [Pair, Pair];
    is_current?: boolean;
    is_enabled?: boolean;
    is_announced?: boolean;

    flow?: "column" | "row" | "wrapping_row" | "stack";
    gap?: number;
    padding?: Pair;
    align?: Align;
    justify?: Align;
    width?: number;
    height?: number;
    least?: Pair;
    most?: Pair;
    grow?: number;
    shrinks?: boolean;
    pin?: { share: Pair; offset: Pair; anchor: Pair };

    fill?: string;
    border?: string;
    border_width?: number;
    radius?: number;
    opacity?: number;
    rotation?: number;
    ink?: string;
    outline?: string;
    font_size?: number;
    least_font_size?: number;
    is_bold?: boolean;
    is_italic?: boolean;
    is_in_capitals?: boolean;
    text_align?: Align;
    most_lines?: number;
}

export interface Screen {
    zoom: number;
    title: string;
    language: string;
    font: string;
    root: ScreenElement;
}

export interface Picture {
    width: number;
    height: number;
    rgba: Uint8Array<ArrayBuffer>;
}

/** Its arrays are views of the core's memory, which last until the core next runs. */
export interface Batch {
    meshId: number;
    isSeeThrough: boolean;
    vertices: Float32Array;
    placements: Float32Array;
    texture: Picture;
    textureId: number;
}

export const vertexFloats = 12;
export const placementFloats = 18;

export interface Scene {
    number: number;
    cameraPosition: Float32Array;
    pitch: number;
    fieldOfView: number;
    batches: Batch[];
}

export interface Sound {
    sampleRate: number;
    samples: Int16Array;
}

export interface Options {
    language: string;
    platform: string;
    decimal_mark: string;
    group_mark: string;
    fills_screen: boolean;
    picks_files: boolean;
    is_live: boolean;
    leaderboard?: string;
}

export type KeyCommand = "key" | "key_repeat" | "key_up" | "gamepad" | "gamepad_repeat" | "gamepad_up";

export type Command =
    | { type: KeyCommand | "press" | "release" | "touch" | "hover" | "unhover"; name: string }
    | { type: "edit"; name: string; text: string }
    | { type: "point"; x: number; y: number }
    | { type: "room"; x: number; y: number; width: number; height: number }
    | { type: "resize"; width: number; height: number; is_touch: boolean }
    | { type: "wake" | "leave_window" | "storage_changed" }
    | { type: "full_screen"; on: boolean }
    | { type: "live_link"; trouble: string }
    | { type: "reply"; id: number; status: number; body?: string; retry_after_s?: number };

/** Gives whether the game had a use for it. */
export type Send = (command: Command) => boolean;

export interface Request {
    type: "request";
    id: number;
    route: string;
    body: string | null;
}

export type GameEvent =
    | Request
    | { type: "sound"; name: string }
    | { type: "file"; name: string; text: string }
    | { type: "pick_file"; suffix: string }
    | { type: "full_screen"; on: boolean }
    | { type: "cast_started" | "cast_ended" | "quit" };
