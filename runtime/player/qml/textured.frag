VARYING vec4 shade;
VARYING vec4 tint;
VARYING vec3 texel;

void MAIN()
{
    vec4 painted = mix(vec4(1.0), texture(skin, texel.xy), texel.z) * shade;
    if (!blends && painted.a < 0.5)
        discard;
    FRAGCOLOR = vec4(mix(painted.rgb, tint.rgb, tint.a), 1.0) * (blends ? painted.a : 1.0);
}
