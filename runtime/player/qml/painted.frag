VARYING vec4 colour;

void MAIN()
{
    FRAGCOLOR = colour;
}
