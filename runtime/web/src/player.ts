import type { Game } from "./core/game";
import type { Command, GameEvent } from "./core/types";
import { reportGamepads } from "./input/gamepad";
import { reportKeys } from "./input/keyboard";
import { reportPointers } from "./input/pointer";
import { giveFile, pickFile, takeDroppedFiles, withScreenshot } from "./page/files";
import { ask } from "./page/leaderboard";
import { part, showFailure } from "./page/messages";
import { Speaker } from "./page/speaker";
import type { SceneDrawer } from "./scene/scene_drawer";
import { loadFonts } from "./screen/fonts";
import { ScreenDrawer } from "./screen/screen_drawer";

/** These come many times a frame, and can wait for it. */
const frequent = new Set<Command["type"]>(["point", "wake", "hover", "unhover"]);

/** Runs a game in the page. It draws only while the game has something new. */
export class Player {
    private readonly stage = part("stage");
    private readonly screen = new ScreenDrawer(part("screen"), part("voice"));
    private readonly speaker: Speaker;
    private readonly touchScreen = matchMedia("(pointer: coarse)");
    private drawnScreen?: number;
    private font?: string;
    private hasNewSize = true;
    private room = "";
    private isFrameDue = false;
    /** None while the game rests. */
    private lastFrameMs?: number;
    private isBusy = false;
    private hasFailed = false;

    /** `leaderboard` is its address. */
    constructor(
        private readonly game: Game,
        private readonly scene: SceneDrawer,
        private readonly leaderboard?: string,
    ) {
        this.speaker = new Speaker(game);
    }

    start(): void {
        this.resize();
        this.run(() => {
            this.scene.draw(this.game.scene());
        });
        reportPointers(this.stage, this.send);
        reportKeys(this.send);
        reportGamepads(this.send);
        takeDroppedFiles(this.takeFile);
        this.followPage();
        if (this.leaderboard !== undefined) {
            setInterval(() => {
                this.run(() => {
                    this.game.advance(0);
                });
            }, 250);
        }
    }

    readonly send = (command: Command): boolean => {
        // Drawing can move the focus, which reports back.
        if (this.isBusy) {
            queueMicrotask(() => this.send(command));
            return false;
        }
        return this.run(() => this.game.command(command), !frequent.has(command.type)) ?? false;
    };

    /** Gives why the pack was refused, if it was. */
    async load(pack: Uint8Array): Promise<string | undefined> {
        const refusal = await this.game.load(pack);
        this.send({ type: "wake" });
        return refusal;
    }

    private readonly takeFile = (name: string, bytes: Uint8Array): void => {
        this.run(() => {
            this.game.takeFile(name, bytes);
        });
    };

    private followPage(): void {
        const reporting = (type: "leave_window" | "storage_changed") => () => this.send({ type });
        addEventListener("blur", reporting("leave_window"));
        addEventListener("pagehide", reporting("leave_window"));
        addEventListener("storage", reporting("storage_changed"));
        // A page that was frozen has heard of no change.
        document.addEventListener("visibilitychange", () => this.send({ type: document.hidden ? "leave_window" : "storage_changed" }));
        document.addEventListener("fullscreenchange", () => this.send({ type: "full_screen", on: Boolean(document.fullscreenElement) }));
        this.touchScreen.addEventListener("change", this.resize);
        let size = [this.stage.clientWidth, this.stage.clientHeight].join();
        new ResizeObserver(() => {
            if (size !== (size = [this.stage.clientWidth, this.stage.clientHeight].join())) {
                this.resize();
            }
        }).observe(this.stage);
        part("canvas").addEventListener("webglcontextlost", reporting("leave_window"));
        part("canvas").addEventListener("webglcontextrestored", this.resize);
    }

    private readonly resize = (): void => {
        const { clientWidth: width, clientHeight: height } = this.stage;
        if (width > 0 && height > 0) {
            this.hasNewSize = true;
            this.scene.resize(width, height);
            this.send({ type: "resize", width, height, is_touch: this.touchScreen.matches });
        }
    };

    /** For a step that changes nothing on screen. */
    private guarded(step: () => void): void {
        try {
            if (!this.hasFailed) {
                step();
            }
        } catch (failure) {
            this.hasFailed = true;
            showFailure(failure);
        }
    }

    /** Lets the game do something, and follows it. A core that has failed once is never run again. */
    private run<Result>(step: () => Result, drawsScreen = true): Result | undefined {
        if (this.hasFailed) {
            return undefined;
        }
        try {
            this.isBusy = true;
            const result = step();
            // At once, since a browser downloads, picks a file or opens a keyboard only within a player's gesture.
            this.game.events().forEach(this.follow);
            if (drawsScreen) {
                this.drawScreen();
            }
            this.askForFrame(!drawsScreen);
            this.speaker.follow((feed) => {
                this.guarded(feed);
            });
            return result;
        } catch (failure) {
            this.hasFailed = true;
            showFailure(failure);
            return undefined;
        } finally {
            this.isBusy = false;
        }
    }

    private readonly follow = (event: GameEvent): void => {
        if (event.type === "sound") {
            this.speaker.play(event.name);
        } else if (event.type === "file") {
            giveFile(event.name, event.name.endsWith(".creelbug") ? withScreenshot(event.text, this.scene.picture()) : event.text);
        } else if (event.type === "pick_file") {
            pickFile(part("picker") as HTMLInputElement, this.takeFile);
        } else if (event.type === "request" && this.leaderboard !== undefined) {
            void ask(this.leaderboard, event).then(this.send);
        } else if (event.type === "full_screen" && event.on !== Boolean(document.fullscreenElement)) {
            const change = event.on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
            change.catch(() => this.send({ type: "full_screen", on: !event.on }));
        }
    };

    private askForFrame(isWanted: boolean): void {
        if (!this.isFrameDue && (isWanted || this.game.needsFrames() || this.scene.lags(this.game.scene()))) {
            this.isFrameDue = true;
            requestAnimationFrame(this.frame);
        }
    }

    private readonly frame = (nowMs: number): void => {
        this.isFrameDue = false;
        this.run(() => {
            this.game.advance((nowMs - (this.lastFrameMs ?? nowMs)) / 1000);
            this.lastFrameMs = this.game.needsFrames() ? nowMs : undefined;
            this.drawScreen();
            this.scene.draw(this.game.scene());
        });
    };

    private drawScreen(): void {
        if (this.drawnScreen === (this.drawnScreen = this.game.screenNumber())) {
            return;
        }
        const screen = this.game.screen();
        if (this.font !== (this.font = screen.font)) {
            // Texts were fitted in another font.
            void loadFonts(this.game).then(this.resize);
        }
        const room = this.screen.draw(screen, (id) => this.game.picture(id), this.hasNewSize);
        this.hasNewSize = false;
        const language = screen.language.replace("_", "-");
        if (document.title !== screen.title || document.documentElement.lang !== language) {
            document.title = screen.title;
            document.documentElement.lang = language;
        }
        if (room) {
            this.reportRoom(room.getBoundingClientRect());
        }
    }

    private reportRoom({ left, top, width, height }: DOMRect): void {
        const stage = this.stage.getBoundingClientRect();
        const room = { type: "room", x: left - stage.left, y: top - stage.top, width, height } as const;
        if (this.room !== (this.room = JSON.stringify(room))) {
            this.game.command(room);
        }
    }
}
