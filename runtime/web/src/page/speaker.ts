import type { Game } from "../core/game";

const sampleRate = 44_100;
/** The background is mixed in pieces of this length, and this far ahead. */
const pieceSeconds = 0.2;
const aheadSeconds = 0.6;

function toFloats(samples: Int16Array, first: number, step: number): Float32Array<ArrayBuffer> {
    const floats = new Float32Array(samples.length / step);
    for (let index = 0; index < floats.length; ++index) {
        floats[index] = samples[first + index * step] / 32768;
    }
    return floats;
}

export class Speaker {
    private context?: AudioContext;
    /** Where the background that has been handed over ends, in frames of the context's time. */
    private mixedUntil = 0;
    private timer?: number;

    constructor(private readonly game: Game) {
        // A browser lets a page make sound only once its player has touched it.
        for (const type of ["pointerup", "keydown", "gamepadconnected"]) {
            addEventListener(type, () => void (this.context ??= new AudioContext({ sampleRate })).resume(), { capture: true });
        }
    }

    play(name: string): void {
        if (this.context) {
            const sound = this.game.sound(name);
            Speaker.start(this.context, [toFloats(sound.samples, 0, 1)], sound.sampleRate, 0);
        }
    }

    /** Keeps the background going for as long as the game has one. `run` lets the game do something. */
    follow(run: (step: () => void) => void): void {
        if (this.timer === undefined && this.context && this.game.hasBackground()) {
            this.timer = window.setInterval(() => {
                run(this.feed);
            }, (1000 * pieceSeconds) / 2);
        }
    }

    private readonly feed = (): void => {
        if (!this.game.hasBackground()) {
            clearInterval(this.timer);
            this.timer = undefined;
        } else if (this.context?.state === "running") {
            // By whole frames, so that the pieces meet without a click.
            const now = Math.ceil(this.context.currentTime * sampleRate);
            this.mixedUntil = Math.max(this.mixedUntil, now + sampleRate / 20);
            if (this.mixedUntil < now + aheadSeconds * sampleRate) {
                const samples = this.game.background(pieceSeconds * sampleRate);
                Speaker.start(this.context, [toFloats(samples, 0, 2), toFloats(samples, 1, 2)], sampleRate, this.mixedUntil / sampleRate);
                this.mixedUntil += samples.length / 2;
            }
        }
    };

    private static start(context: AudioContext, channels: Float32Array<ArrayBuffer>[], rate: number, when: number): void {
        const buffer = new AudioBuffer({ sampleRate: rate, length: Math.max(1, channels[0].length), numberOfChannels: channels.length });
        channels.forEach((samples, channel) => {
            buffer.copyToChannel(samples, channel);
        });
        const voice = new AudioBufferSourceNode(context, { buffer });
        voice.connect(context.destination);
        voice.start(when);
    }
}
