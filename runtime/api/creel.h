/* Creel's game as a C library. It loads a pack, takes commands and the passing of time, and says what to draw
 * and to sound. The manual's page "The C API" describes the JSON that these functions take and give.
 *
 * All text is UTF-8. A game may be used from one thread at a time. What a function returns belongs to the
 * game, and lasts until that function is next called on it. */
#ifndef CREEL_H
#define CREEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C. */

typedef struct CreelGame CreelGame;

/* What a game asks of its host. Any function may be NULL. Text that one returns is copied at once. */
typedef struct CreelHost {
    void* context;
    /* The text that is stored under a key, or NULL. Without `read` and `write`, saves last as long as the
     * game. */
    const char* (*read)(void* context, const char* key);
    /* Stores all of the text or none of it, or removes the key if `text` is NULL. Returns NULL, or why it
     * failed. */
    const char* (*write)(void* context, const char* key, const char* text);
    /* A moment in ISO 8601, as the player would write its day and time. */
    const char* (*date_words)(void* context, const char* moment);
    /* The name of a language such as "fr", in that language. */
    const char* (*language_name)(void* context, const char* code);
} CreelHost;

/* Rows from the top, with four bytes to a pixel: red, green, blue, and an opacity that they are not
 * multiplied by. */
typedef struct CreelImage {
    int32_t width;
    int32_t height;
    const uint8_t* rgba;
} CreelImage;

/* Lengths are feet: x to the right, y up, z towards the viewer. Colours are sRGB, with their light painted
 * in. */
typedef struct CreelVertex {
    float position[3];
    float colour[4];
    /* How far it swings along x and z. */
    float sway[2];
    /* Where it is on the texture, and then whether the texture applies: 0 or 1. */
    float texel[3];
} CreelVertex;

/* One copy of a mesh. */
typedef struct CreelPlacement {
    float position[3];
    float scale[3];
    /* A quaternion: x, y, z, w. */
    float rotation[4];
    /* Mixed into the mesh's colours by `tint_share`. Its opacity always applies. */
    float tint[4];
    float tint_share;
    /* A vertex swings by its sway times sin(sway_phase + sway_wave · its x and y). */
    float sway_phase;
    float sway_wave[2];
} CreelPlacement;

/* A mesh of triangles and its copies. */
typedef struct CreelBatch {
    /* The same id always means the same vertices and texture, so they need to be uploaded only once. */
    uint32_t mesh_id;
    /* If this is 1, the batch is blended, and leaves the depth buffer alone. */
    uint32_t is_see_through;
    uint32_t vertex_count;
    uint32_t placement_count;
    const CreelVertex* vertices;
    const CreelPlacement* placements;
    /* Its width is 0 for all but a studio's own models. Its opacity multiplies the vertices', and a batch
     * that is not see-through leaves out each pixel where that comes to less than a half. */
    CreelImage texture;
    /* The same id always means the same texture, which all the poses of a model share. It is 0 for none. */
    uint32_t texture_id;
} CreelBatch;

typedef struct CreelScene {
    /* It changes whenever the scene does. */
    uint32_t number;
    /* The camera looks along -z, tipped down by its pitch. The angles are in degrees, from top to bottom. */
    float camera_position[3];
    float camera_pitch;
    float field_of_view;
    uint32_t batch_count;
    /* In the order in which to draw them. */
    const CreelBatch* batches;
} CreelScene;

/* Mono. */
typedef struct CreelSound {
    uint32_t sample_rate;
    uint32_t sample_count;
    const int16_t* samples;
} CreelSound;

/* NOLINTEND(modernize-use-using) */

/* Such as "0.1.0". */
const char* creel_version(void);

/* `options` is a JSON object. Both may be NULL. Returns NULL only if memory has run out or the options are no
 * such object. */
CreelGame* creel_create(const char* options, const CreelHost* host);
/* Saves a cast that is under way. */
void creel_destroy(CreelGame* game);

/* Verifies a pack, and shows its title. With a later version of the same game, play goes on where it is.
 * Returns 0, or -1 if the pack is refused, which leaves the game as it was. */
int creel_load(CreelGame* game, const void* pack, size_t size);
/* Why the last call that returned -1 failed, in the player's language. */
const char* creel_error(CreelGame* game);

/* Takes a JSON object. Returns 1 if the game had a use for it, 0 if not, and -1 if it is no command. */
int creel_command(CreelGame* game, const char* command);
/* Takes the file that a `pick_file` event asked for, or one that was dropped on the game. */
void creel_take_file(CreelGame* game, const char* name, const void* bytes, size_t size);
/* Call it for each frame while `creel_needs_frames`. With a leaderboard, call it a few times a second
 * otherwise too, with 0. A frame counts as a tenth of a second at most. */
void creel_advance(CreelGame* game, double seconds);
int creel_needs_frames(CreelGame* game);

/* It changes whenever the screen may have. */
uint32_t creel_screen_number(CreelGame* game);
/* All that is drawn over the scene, as a JSON object. */
const char* creel_screen(CreelGame* game);
/* A picture that the last `creel_screen` named, or NULL. The same id always means the same picture. */
const CreelImage* creel_picture(CreelGame* game, uint32_t id);
const CreelScene* creel_scene(CreelGame* game);
/* What has happened since the last call, as a JSON list. */
const char* creel_events(CreelGame* game);
/* The pack's records of a kind, such as "fish", as a JSON object by id. Each has all its fields, custom ones
 * too. NULL if there is no such kind, or no pack yet. */
const char* creel_records(CreelGame* game, const char* kind);
/* The sound that an event named, or NULL. */
const CreelSound* creel_sound(CreelGame* game, const char* name);
/* Whether there is any music or ambience to hear. */
int creel_has_background(CreelGame* game);
/* Gives the next so many frames of it, at 44,100 a second. Each frame is a left and a right sample. NULL for
 * more than a minute of them. */
const int16_t* creel_background(CreelGame* game, uint32_t frame_count);
/* The TrueType or OpenType file that the last `creel_screen` is set in, and its size. That of a bold one is 0
 * if the regular one should be emboldened. */
const void* creel_font(CreelGame* game, int is_bold, uint32_t* size);

#ifdef __cplusplus
}
#endif

#endif
