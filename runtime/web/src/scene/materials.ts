import { DoubleSide, RawShaderMaterial, type Texture } from "three";

// See CreelVertex and CreelPlacement in creel.h for what a vertex and a copy carry.
const vertexShader = `
    uniform mat4 projectionMatrix, viewMatrix;
    attribute vec3 position, texel, place, size;
    attribute vec2 sway;
    // The last holds the tint's share, the sway's phase and its wave.
    attribute vec4 colour, turn, tint, manner;
    varying vec4 paint;
    #ifdef TEXTURED
        varying vec4 wash;
        varying vec3 onSkin;
    #endif

    void main() {
        float swing = sin(manner.y + dot(position.xy, manner.zw));
        vec3 point = (position + vec3(sway.x, 0.0, sway.y) * swing) * size;
        point += 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
        gl_Position = projectionMatrix * (viewMatrix * vec4(point + place, 1.0));
        vec3 shade = colour.rgb * (1.0 + sway.y * swing);
        #ifdef TEXTURED
            paint = vec4(shade, colour.a * tint.a);
            wash = vec4(tint.rgb, manner.x);
            onSkin = texel;
        #else
            paint = vec4(mix(shade, tint.rgb, manner.x), 1.0) * colour.a * tint.a;
        #endif
    }`;

const fragmentShader = `
    precision highp float;
    varying vec4 paint;
    #ifdef TEXTURED
        uniform sampler2D skin;
        varying vec4 wash;
        varying vec3 onSkin;
    #endif

    void main() {
        #ifdef TEXTURED
            vec4 painted = mix(vec4(1.0), texture2D(skin, onSkin.xy), onSkin.z) * paint;
            gl_FragColor = vec4(mix(painted.rgb, wash.rgb, wash.a), 1.0);
            #ifdef BLENDED
                gl_FragColor *= painted.a;
            #else
                if (painted.a < 0.5) discard;
            #endif
        #else
            gl_FragColor = paint;
        #endif
    }`;

const shared = { vertexShader, fragmentShader, side: DoubleSide, premultipliedAlpha: true };

// Each triangle is drawn once, whichever side of it shows.
const blended = { transparent: true, depthWrite: false, forceSinglePass: true };

export const solid = new RawShaderMaterial(shared);
export const seeThrough = new RawShaderMaterial({ ...shared, ...blended });

export function textured(skin: Texture, isBlended: boolean): RawShaderMaterial {
    const defines = { TEXTURED: true, BLENDED: isBlended };
    return new RawShaderMaterial({ ...shared, ...(isBlended && blended), defines, uniforms: { skin: { value: skin } } });
}
