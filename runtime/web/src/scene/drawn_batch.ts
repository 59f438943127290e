import { DynamicDrawUsage, InstancedBufferGeometry, InstancedInterleavedBuffer, InterleavedBuffer, InterleavedBufferAttribute, Mesh } from "three";
import { type Batch, placementFloats, vertexFloats } from "../core/types";

/** A mesh on the graphics card, with room for some copies. */
export class DrawnBatch {
    readonly mesh: Mesh<InstancedBufferGeometry>;
    private readonly placements: InstancedInterleavedBuffer;

    constructor(batch: Batch) {
        const geometry = new InstancedBufferGeometry();
        const describe = (buffer: InterleavedBuffer, sizes: Record<string, number>): void => {
            let offset = 0;
            for (const [name, size] of Object.entries(sizes)) {
                geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
                offset += size;
            }
        };
        this.placements = new InstancedInterleavedBuffer(new Float32Array(4 * batch.placements.length), placementFloats);
        this.placements.setUsage(DynamicDrawUsage);
        describe(new InterleavedBuffer(batch.vertices.slice(), vertexFloats), { position: 3, colour: 4, sway: 2, texel: 3 });
        describe(this.placements, { place: 3, size: 3, turn: 4, tint: 4, manner: 4 });

        this.mesh = new Mesh(geometry);
        this.mesh.frustumCulled = false;
        this.mesh.matrixAutoUpdate = false;
    }

    hasRoomFor(batch: Batch): boolean {
        return batch.placements.length <= this.placements.array.length;
    }

    place(batch: Batch): void {
        this.placements.set(batch.placements, 0);
        this.placements.addUpdateRange(0, batch.placements.length);
        this.placements.needsUpdate = true;
        this.mesh.geometry.instanceCount = batch.placements.length / placementFloats;
    }

    dispose(): void {
        this.mesh.geometry.dispose();
    }
}
