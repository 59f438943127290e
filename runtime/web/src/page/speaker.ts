import type { Sound } from "../core/types";

export class Speaker {
    private context?: AudioContext;
    private readonly buffers = new Map<string, AudioBuffer>();

    constructor(private readonly soundOf: (name: string) => Sound) {
        // A browser lets a page make sound only once its player has touched it.
        for (const type of ["pointerup", "keydown", "gamepadconnected"]) {
            addEventListener(type, () => void (this.context ??= new AudioContext()).resume(), { capture: true });
        }
    }

    play(name: string): void {
        if (this.context) {
            const voice = new AudioBufferSourceNode(this.context, { buffer: this.bufferOf(name) });
            voice.connect(this.context.destination);
            voice.start();
        }
    }

    private bufferOf(name: string): AudioBuffer {
        let buffer = this.buffers.get(name);
        if (!buffer) {
            const { sampleRate, samples } = this.soundOf(name);
            buffer = new AudioBuffer({ sampleRate, length: samples.length });
            buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
            this.buffers.set(name, buffer);
        }
        return buffer;
    }
}
