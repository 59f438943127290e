// As painted.vert, but the tint waits for the texture.
VARYING vec4 shade;
VARYING vec4 tint;
VARYING vec3 texel;

void MAIN()
{
    float swing = sin(INSTANCE_DATA.z + dot(VERTEX.xy, INSTANCE_DATA.xy));
    shade = vec4(NORMAL * (1.0 + UV0.y * swing), UV1.y * INSTANCE_COLOR.a);
    tint = vec4(INSTANCE_COLOR.rgb, INSTANCE_DATA.w);
    texel = TANGENT;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + vec3(UV0.x, 0.0, UV0.y) * swing, 1.0);
}
