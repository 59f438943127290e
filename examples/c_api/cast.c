/* Plays one cast through Creel's C API, with no window, and prints how it ended.
 *
 *     cc cast.c -lcreel -o cast && ./cast game.creelpack
 *
 * A real engine would read the JSON with a library, and draw the screen and the scene for each frame. */

#include <creel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int load(CreelGame* game, const char* path) {
    FILE* file = fopen(path, "rb");
    const long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void* bytes = size > 0 ? malloc((size_t)size) : NULL;
    int status = -1;
    if (bytes == NULL || fseek(file, 0, SEEK_SET) != 0 || fread(bytes, (size_t)size, 1, file) != 1) {
        (void)fprintf(stderr, "Cannot read %s.\n", path);
    } else {
        status = creel_load(game, bytes, (size_t)size);
        (void)fputs(status == 0 ? "" : creel_error(game), stderr);
    }
    free(bytes);
    if (file != NULL) {
        (void)fclose(file);
    }
    return status;
}

/* Presses the first button whose id begins like this, if the screen has one. */
static void press(CreelGame* game, const char* start) {
    char text[256];
    (void)snprintf(text, sizeof text, "\"id\": \"%s", start);
    const char* found = strstr(creel_screen(game), text);
    if (found != NULL) {
        const char* id = found + strlen("\"id\": \"");
        (void)snprintf(text, sizeof text, "{\"type\": \"press\", \"name\": \"%.*s\"}", (int)strcspn(id, "\""),
                       id);
        creel_command(game, text);
    }
}

static unsigned triangles_in(const CreelScene* scene) {
    unsigned count = 0;
    for (uint32_t index = 0; index < scene->batch_count; ++index) {
        count += scene->batches[index].vertex_count / 3 * scene->batches[index].placement_count;
    }
    return count;
}

static int play(CreelGame* game) {
    const int frames_a_second = 50;
    creel_command(game, "{\"type\": \"resize\", \"width\": 480, \"height\": 720}");
    /* A career has all but the last of these, and free play the last. The first three turn its lessons off.
     */
    const char* buttons[] = {"options", "hints", "back",  "new_game", "pace_real",
                             "skip",    "water", "fish:", "cast\""};
    for (size_t index = 0; index < sizeof buttons / sizeof *buttons; ++index) {
        press(game, buttons[index]);
    }
    printf("The scene has %u triangles.\n", triangles_in(creel_scene(game)));
    for (int frame = 0; frame < 600 * frames_a_second; ++frame) {
        creel_advance(game, 1.0 / frames_a_second);
        const char* ended = strstr(creel_events(game), "\"cast_ended\"");
        if (ended != NULL) {
            printf("The cast scored %ld.\n",
                   strtol(strstr(ended, "\"score\":") + strlen("\"score\":"), NULL, 10));
            return 0;
        }
    }
    (void)fputs("The cast did not end by itself.\n", stderr);
    return -1;
}

int main(int argc, char** argv) {
    if (argc != 2) {
        (void)fputs("Usage: cast PACK\n", stderr);
        return 2;
    }
    CreelGame* game = creel_create("{\"seed\": 1}", NULL);
    const int has_failed = load(game, argv[1]) != 0 || play(game) != 0;
    creel_destroy(game);
    return has_failed;
}
