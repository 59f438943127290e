import { MathUtils, PerspectiveCamera, Scene as World, WebGLRenderer } from "three";
import { type Batch, placementFloats, type Scene, vertexFloats } from "../core/types";
import { DrawnBatch } from "./drawn_batch";
import { Skins } from "./skins";

interface Upload {
    drawn: DrawnBatch;
    /** The number of the last scene that used it. */
    lastUse: number;
    bytes: number;
}

/** A model's poses come round again, so an unused mesh is kept for so many scenes, while there is room. */
const scenesKept = 300;
const mostBytes = 96 << 20;

/** A context's antialiasing cannot be changed, so this asks one of its own. */
function hasGraphicsCard(): boolean {
    const probe = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("webgl2", { antialias: false });
    const name: unknown = probe?.getParameter(probe.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER);
    return !/SwiftShader|llvmpipe|Software|Basic Render/i.test(String(name));
}

/** Draws scenes with three.js. It throws if there is no WebGL 2. */
export class SceneDrawer {
    private readonly hasCard = hasGraphicsCard();
    private readonly renderer: WebGLRenderer;
    private readonly world = new World();
    private readonly camera = new PerspectiveCamera(30, 1, 4, 2000);
    private readonly uploads = new Map<string, Upload>();
    private readonly skins = new Skins();
    private drawnNumber?: number;

    constructor(canvas: HTMLCanvasElement) {
        // Without a card, smooth edges would halve the frame rate.
        const context = canvas.getContext("webgl2", { antialias: this.hasCard, alpha: false });
        if (!context) {
            throw new Error("There is no WebGL 2");
        }
        this.renderer = new WebGLRenderer({ canvas, context });
        // To ask would wait for the driver.
        this.renderer.debug.checkShaderErrors = false;
        // The batches come in the order that they need.
        this.renderer.sortObjects = false;
    }

    /** Has the graphics driver compile the shader while the game loads. */
    warmUp(): void {
        const empty: Batch = {
            meshId: 0,
            isSeeThrough: false,
            vertices: new Float32Array(3 * vertexFloats),
            placements: new Float32Array(placementFloats),
            texture: { width: 0, height: 0, rgba: new Uint8Array() },
            textureId: 0,
        };
        const batches = [empty, { ...empty, isSeeThrough: true }];
        this.draw({ number: -1, cameraPosition: new Float32Array(3), pitch: 0, fieldOfView: 30, batches });
        this.renderer.getContext().flush();
    }

    /** The next scene is then drawn, even if it is the same. */
    resize(width: number, height: number): void {
        // More pixels than these cost a phone, or a machine without a card, more than they show.
        const mostRatio = this.hasCard ? 2 : Math.min(1, Math.sqrt(640_000 / (width * height)));
        this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, mostRatio));
        this.camera.aspect = width / height;
        this.drawnNumber = undefined;
    }

    lags(scene: Scene): boolean {
        return this.drawnNumber !== scene.number;
    }

    /** The canvas, which holds its picture until the page is next drawn. */
    picture(): HTMLCanvasElement {
        this.renderer.render(this.world, this.camera);
        return this.renderer.domElement;
    }

    draw(scene: Scene): void {
        if (!this.lags(scene)) {
            return;
        }
        this.drawnNumber = scene.number;
        const used = new Set<string>();
        this.world.clear();
        for (const batch of scene.batches.filter((each) => each.placements.length > 0)) {
            let key = String(batch.meshId);
            while (used.has(key)) {
                key += "+";
            }
            used.add(key);
            const { mesh } = this.upload(key, batch, scene.number);
            mesh.material = this.skins.materialFor(batch, scene.number);
            this.world.add(mesh);
        }
        this.forgetUnused(scene.number);
        this.camera.position.fromArray(scene.cameraPosition);
        this.camera.rotation.x = -MathUtils.degToRad(scene.pitch);
        this.camera.fov = scene.fieldOfView;
        this.camera.updateProjectionMatrix();
        // A context that was lost comes back without it.
        this.renderer.setClearColor(0x0b2436);
        this.renderer.render(this.world, this.camera);
    }

    private upload(key: string, batch: Batch, scene: number): DrawnBatch {
        let upload = this.uploads.get(key);
        if (!upload?.drawn.hasRoomFor(batch)) {
            upload?.drawn.dispose();
            upload = { drawn: new DrawnBatch(batch), lastUse: scene, bytes: batch.vertices.byteLength };
            this.uploads.set(key, upload);
        }
        upload.lastUse = scene;
        upload.drawn.place(batch);
        return upload.drawn;
    }

    private forgetUnused(scene: number): void {
        let bytes = 0;
        for (const [key, upload] of this.uploads) {
            bytes += upload.bytes;
            if (upload.lastUse < scene - (bytes > mostBytes ? 0 : scenesKept)) {
                upload.drawn.dispose();
                this.uploads.delete(key);
            }
        }
        this.skins.forgetUnusedSince(scene - scenesKept);
    }
}
