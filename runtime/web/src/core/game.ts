import { importsFor } from "./imports";
import { type Allocator, Memory } from "./memory";
import { placementFloats, vertexFloats } from "./types";
import type { Batch, Command, GameEvent, Options, Picture, Scene, Screen, Sound } from "./types";
import { WebpDecoder } from "./webp";

interface Exports extends Allocator {
    _initialize(): void;
    browser_host(): number;
    read_webp_assets(game: number): void;
    creel_create(options: number, host: number): number;
    creel_load(game: number, pack: number, size: number): number;
    creel_error(game: number): number;
    creel_command(game: number, command: number): number;
    creel_take_file(game: number, name: number, bytes: number, size: number): void;
    creel_advance(game: number, seconds: number): void;
    creel_needs_frames(game: number): number;
    creel_screen_number(game: number): number;
    creel_screen(game: number): number;
    creel_picture(game: number, id: number): number;
    creel_scene(game: number): number;
    creel_events(game: number): number;
    creel_sound(game: number, name: number): number;
    creel_has_background(game: number): number;
    creel_background(game: number, frameCount: number): number;
    creel_font(game: number, isBold: number, size: number): number;
}

/** The functions of `creel.h`, for one game. */
export class Game {
    private constructor(
        private readonly core: Exports,
        private readonly memory: Memory,
        private readonly webp: WebpDecoder,
        private readonly handle: number,
    ) {}

    static async create(code: WebAssembly.Module, options: Options): Promise<Game> {
        const webp = new WebpDecoder();
        const instance: WebAssembly.Instance = await WebAssembly.instantiate(code, importsFor(() => memory, webp));
        const core = instance.exports as unknown as Exports;
        const memory: Memory = new Memory(core);
        core._initialize();
        const handle = memory.lend(JSON.stringify(options), (text) => core.creel_create(text, core.browser_host()));
        return new Game(core, memory, webp, handle);
    }

    /** Gives why the pack was refused, if it was. */
    async load(pack: Uint8Array): Promise<string | undefined> {
        do {
            if (this.memory.lend(pack, (bytes) => this.core.creel_load(this.handle, bytes, pack.length)) !== 0) {
                return this.memory.text(this.core.creel_error(this.handle));
            }
            this.core.read_webp_assets(this.handle);
        } while (await this.webp.decodeNew());
        return undefined;
    }

    command(command: Command): boolean {
        // Half of a surrogate pair would be an escape that the core refuses.
        const text = JSON.stringify(command, (_key, value: unknown) =>
            typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
        );
        return this.memory.lend(text, (address) => this.core.creel_command(this.handle, address)) > 0;
    }

    takeFile(name: string, bytes: Uint8Array): void {
        this.memory.lend(name, (named) => {
            this.memory.lend(bytes, (address) => {
                this.core.creel_take_file(this.handle, named, address, bytes.length);
            });
        });
    }

    advance(seconds: number): void {
        this.core.creel_advance(this.handle, seconds);
    }

    needsFrames(): boolean {
        return this.core.creel_needs_frames(this.handle) !== 0;
    }

    screenNumber(): number {
        return this.core.creel_screen_number(this.handle);
    }

    screen(): Screen {
        return JSON.parse(this.memory.text(this.core.creel_screen(this.handle))) as Screen;
    }

    picture(id: number): Picture {
        return this.pictureAt(this.core.creel_picture(this.handle, id));
    }

    scene(): Scene {
        const address = this.core.creel_scene(this.handle);
        const [number, , , , , , count, first] = this.memory.words(address, 8);
        const camera = this.memory.floats(address + 4, 5);
        const batchBytes = 40;
        const batches = Array.from({ length: count }, (_, index) => this.batchAt(first + index * batchBytes));
        return { number, cameraPosition: camera.subarray(0, 3), pitch: camera[3], fieldOfView: camera[4], batches };
    }

    events(): GameEvent[] {
        return JSON.parse(this.memory.text(this.core.creel_events(this.handle))) as GameEvent[];
    }

    sound(name: string): Sound {
        const address = this.memory.lend(name, (named) => this.core.creel_sound(this.handle, named));
        const [sampleRate, count, samples] = this.memory.words(address, 3);
        return { sampleRate, samples: this.memory.samples(samples, count) };
    }

    hasBackground(): boolean {
        return this.core.creel_has_background(this.handle) !== 0;
    }

    /** The left and the right in turn. */
    background(frameCount: number): Int16Array {
        return this.memory.samples(this.core.creel_background(this.handle, frameCount), 2 * frameCount);
    }

    font(isBold: boolean): Uint8Array<ArrayBuffer> {
        return this.memory.lend(new Uint8Array(4), (size) => {
            const address = this.core.creel_font(this.handle, Number(isBold), size);
            return this.memory.bytes(address, this.memory.words(size, 1)[0]).slice();
        });
    }

    private pictureAt(address: number): Picture {
        const [width, height, rgba] = this.memory.words(address, 3);
        return { width, height, rgba: this.memory.bytes(rgba, 4 * width * height) };
    }

    private batchAt(address: number): Batch {
        const [meshId, isSeeThrough, vertexCount, placementCount, vertices, placements] = this.memory.words(address, 6);
        return {
            meshId,
            isSeeThrough: isSeeThrough !== 0,
            vertices: this.memory.floats(vertices, vertexCount * vertexFloats),
            placements: this.memory.floats(placements, placementCount * placementFloats),
            texture: this.pictureAt(address + 24),
            textureId: this.memory.words(address + 36, 1)[0],
        };
    }
}
