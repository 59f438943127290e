import type { Picture } from "./types";

/** Through WebGL, since a 2D canvas would lose the colour of a clear pixel. */
async function decode(bytes: Uint8Array<ArrayBuffer>, gl: WebGL2RenderingContext): Promise<Picture> {
    const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: "none", colorSpaceConversion: "none" });
    const picture = { width: bitmap.width, height: bitmap.height, rgba: new Uint8Array(4 * bitmap.width * bitmap.height) };
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, picture.width, picture.height, gl.RGBA, gl.UNSIGNED_BYTE, picture.rgba);
    gl.deleteTexture(texture);
    bitmap.close();
    return picture;
}

interface Entry {
    bytes: Uint8Array<ArrayBuffer>;
    /** Null if it is damaged. */
    picture?: Picture | null;
}

/**
 * Decodes models' WebP textures for the core, which has no decoder. The core cannot wait, so it gets a stand-in for a
 * picture that is new, and must read the pack again once that is decoded.
 */
export class WebpDecoder {
    private readonly entries: Entry[] = [];
    private gl?: WebGL2RenderingContext | null;

    pictureOf(bytes: Uint8Array): Picture | null {
        const known = this.entries.find(
            (entry) => entry.bytes.length === bytes.length && entry.bytes.every((byte, at) => byte === bytes[at]),
        );
        if (!known) {
            this.entries.push({ bytes: bytes.slice() });
        }
        return known?.picture === undefined ? { width: 1, height: 1, rgba: new Uint8Array(4).fill(255) } : known.picture;
    }

    /** Whether there were any new ones. */
    async decodeNew(): Promise<boolean> {
        const waiting = this.entries.filter((entry) => entry.picture === undefined);
        for (const entry of waiting) {
            if (!this.gl) {
                this.gl = document.createElement("canvas").getContext("webgl2");
                this.gl?.bindFramebuffer(this.gl.FRAMEBUFFER, this.gl.createFramebuffer());
            }
            entry.picture = this.gl && (await decode(entry.bytes, this.gl).catch(() => null));
        }
        return waiting.length > 0;
    }
}
