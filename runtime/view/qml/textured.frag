VARYING vec3 shade;
VARYING vec4 tint;
VARYING vec3 texel;

void MAIN()
{
    vec4 painted = mix(vec4(1.0), texture(skin, texel.xy), texel.z);
    if (painted.a < 0.5)
        discard;
    FRAGCOLOR = vec4(mix(painted.rgb * shade, tint.rgb, tint.a), 1.0);
}
