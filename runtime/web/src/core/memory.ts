/** What `wasm/browser.cpp` exports for its memory. */
export interface Allocator {
    memory: WebAssembly.Memory;
    allocate(size: number): number;
    release(address: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The core's memory. It may move whenever the core runs, so no view of it can be kept. */
export class Memory {
    constructor(private readonly core: Allocator) {}

    bytes(address: number, count?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.core.memory.buffer, address >>> 0, count);
    }

    words(address: number, count: number): Uint32Array {
        return new Uint32Array(this.core.memory.buffer, address >>> 0, count);
    }

    floats(address: number, count: number): Float32Array {
        return new Float32Array(this.core.memory.buffer, address >>> 0, count);
    }

    samples(address: number, count: number): Int16Array {
        return new Int16Array(this.core.memory.buffer, address >>> 0, count);
    }

    text(address: number): string {
        const rest = this.bytes(address);
        return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    }

    /** Copies it in, with a zero after it. */
    put(content: Uint8Array | string): number {
        const bytes = typeof content === "string" ? encoder.encode(content) : content;
        const address = this.core.allocate(bytes.length + 1);
        if (address === 0) {
            throw new RangeError("Out of memory");
        }
        const block = this.bytes(address, bytes.length + 1);
        block.set(bytes);
        block[bytes.length] = 0;
        return address;
    }

    release(address: number): void {
        this.core.release(address);
    }

    /** Copies it in for the length of a call. */
    lend<Result>(content: Uint8Array | string, use: (address: number) => Result): Result {
        const address = this.put(content);
        const result = use(address);
        this.release(address);
        return result;
    }
}
