import { tr } from "../page/messages";
import type { Memory } from "./memory";
import type { WebpDecoder } from "./webp";

/** The little of WASI that the core uses: a clock, random bytes and an error log. It has no files. */
function wasi(memory: () => Memory): WebAssembly.ModuleImports {
    const noSuchFile = (): number => 8;
    return {
        clock_time_get(_clock: number, _precision: bigint, result: number): number {
            const place = memory().bytes(result, 8);
            new DataView(place.buffer).setBigUint64(place.byteOffset, BigInt(Date.now()) * 1_000_000n, true);
            return 0;
        },
        random_get(address: number, size: number): number {
            crypto.getRandomValues(memory().bytes(address, size));
            return 0;
        },
        environ_sizes_get(count: number, size: number): number {
            memory().words(count, 1).fill(0);
            memory().words(size, 1).fill(0);
            return 0;
        },
        environ_get: (): number => 0,
        fd_close: noSuchFile,
        fd_seek: noSuchFile,
        fd_write: noSuchFile,
        proc_exit(): never {
            throw new Error("The core has ended");
        },
    };
}

function stored(key: string): string | null {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

/** Gives why it failed, if it did. */
function store(key: string, text: string | null): string | null {
    try {
        if (text === null) {
            localStorage.removeItem(key);
        } else {
            localStorage.setItem(key, text);
        }
        return null;
    } catch (error) {
        return error instanceof DOMException && error.name === "QuotaExceededError"
            ? tr("This browser's storage is full. To keep your game, choose Save to a file in the settings.")
            : tr("This browser lets the page store nothing. To keep your game, choose Save to a file in the settings.");
    }
}

function dateWords(moment: string): string {
    const format = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;
    return new Date(moment).toLocaleString(undefined, format);
}

function languageName(code: string): string | null {
    const tag = code.replaceAll("_", "-");
    try {
        return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? null;
    } catch {
        return null;
    }
}

/** What `wasm/browser.cpp` asks of the browser. */
function host(memory: () => Memory, webp: WebpDecoder): WebAssembly.ModuleImports {
    let lastAnswer = 0;
    const answer = (text: string | null): number => {
        memory().release(lastAnswer);
        lastAnswer = text === null ? 0 : memory().put(text);
        return lastAnswer;
    };
    const answering = (ask: (text: string) => string | null) => (_context: number, text: number) =>
        answer(ask(memory().text(text)));
    return {
        read: answering(stored),
        write: (_context: number, key: number, text: number): number =>
            answer(store(memory().text(key), text === 0 ? null : memory().text(text))),
        date_words: answering(dateWords),
        language_name: answering(languageName),
        decode_webp(bytes: number, size: number, sides: number): number {
            const picture = webp.pictureOf(memory().bytes(bytes, size));
            if (!picture) {
                return 0;
            }
            memory().words(sides, 2).set([picture.width, picture.height]);
            return memory().put(picture.rgba);
        },
    };
}

export function importsFor(memory: () => Memory, webp: WebpDecoder): WebAssembly.Imports {
    return { wasi_snapshot_preview1: wasi(memory), host: host(memory, webp) };
}
