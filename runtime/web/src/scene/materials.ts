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
            paint = vec4(shade, 1.0);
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
            vec4 painted = mix(vec4(1.0), texture2D(skin, onSkin.xy), onSkin.z);
            // What is see-through keeps a share of its pixels. Blending would need the triangles sorted.
            if (painted.a < 0.12 + fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)))) discard;
            gl_FragColor = vec4(mix(painted.rgb * paint.rgb, wash.rgb, wash.a), 1.0);
        #else
            gl_FragColor = paint;
        #endif
    }`;

const shared = { vertexShader, fragmentShader, side: DoubleSide, premultipliedAlpha: true };

export const solid = new RawShaderMaterial(shared);
export const seeThrough = new RawShaderMaterial({ ...shared, transparent: true, depthWrite: false });

export function textured(skin: Texture): RawShaderMaterial {
    return new RawShaderMaterial({ ...shared, defines: { TEXTURED: true }, uniforms: { skin: { value: skin } } });
}
