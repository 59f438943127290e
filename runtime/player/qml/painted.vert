// Every mesh has its light painted in. See Placement in scene.h for what a copy carries.
VARYING vec4 colour;

void MAIN()
{
    float swing = sin(INSTANCE_DATA.z + dot(VERTEX.xy, INSTANCE_DATA.xy));
    vec3 position = VERTEX + vec3(UV0.x, 0.0, UV0.y) * swing;
    float glint = 1.0 + UV0.y * swing;
    vec4 painted = vec4(NORMAL, UV1.y);
    float opacity = painted.a * INSTANCE_COLOR.a;
    colour = vec4(mix(painted.rgb * glint, INSTANCE_COLOR.rgb, INSTANCE_DATA.w) * opacity, opacity);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(position, 1.0);
}
