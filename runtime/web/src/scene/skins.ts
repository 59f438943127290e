import { DataTexture, LinearFilter, LinearMipmapLinearFilter, type RawShaderMaterial, RepeatWrapping } from "three";
import type { Batch } from "../core/types";
import { seeThrough, solid, textured } from "./materials";

interface Skin {
    texture: DataTexture;
    solid: RawShaderMaterial;
    seeThrough: RawShaderMaterial;
    /** The number of the last scene that used it. */
    lastUse: number;
}

/** The materials of a studio's models. All the poses of one model share a texture. */
export class Skins {
    private readonly byId = new Map<number, Skin>();

    materialFor(batch: Batch, scene: number): RawShaderMaterial {
        if (batch.textureId === 0) {
            return batch.isSeeThrough ? seeThrough : solid;
        }
        let skin = this.byId.get(batch.textureId);
        if (!skin) {
            const { width, height, rgba } = batch.texture;
            const texture = Object.assign(new DataTexture(rgba.slice(), width, height), {
                wrapS: RepeatWrapping,
                wrapT: RepeatWrapping,
                magFilter: LinearFilter,
                minFilter: LinearMipmapLinearFilter,
                generateMipmaps: true,
                needsUpdate: true,
            });
            skin = { texture, solid: textured(texture, false), seeThrough: textured(texture, true), lastUse: scene };
            this.byId.set(batch.textureId, skin);
        }
        skin.lastUse = scene;
        return batch.isSeeThrough ? skin.seeThrough : skin.solid;
    }

    forgetUnusedSince(scene: number): void {
        for (const [id, skin] of this.byId) {
            if (skin.lastUse < scene) {
                for (const part of [skin.texture, skin.solid, skin.seeThrough]) {
                    part.dispose();
                }
                this.byId.delete(id);
            }
        }
    }
}
