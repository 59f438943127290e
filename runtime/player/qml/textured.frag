VARYING vec3 shade;
VARYING vec4 tint;
VARYING vec3 texel;

void MAIN()
{
    vec4 painted = mix(vec4(1.0), texture(skin, texel.xy), texel.z);
    // What is see-through keeps a share of its pixels. Blending would need the triangles sorted.
    float needed = 0.12 + fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)));
    if (painted.a < needed)
        discard;
    FRAGCOLOR = vec4(mix(painted.rgb * shade, tint.rgb, tint.a), 1.0);
}
