#pragma once

#include "content/model/findings/finding_code.h"

/// Every sort of finding. A test holds the manual's tables to these names and severities.
namespace creel::codes {

inline constexpr FindingCode ambiguous_tile{
    "ambiguous-tile", Severity::error, "A Tiled tile names several records.",
    "The class of a tile in a Tiled map is the name of more than one tile record.",
    "In Tiled, give the tile a record's id as its class."};
inline constexpr FindingCode bad_asset{
    "bad-asset", Severity::error, "A picture, a sound or a font cannot be used.",
    "The file is damaged, is in a format that the game does not read, or is past a limit.",
    "Export the file again as the message says, or clear the field."};
inline constexpr FindingCode bad_id{"bad-id", Severity::error, "A file's name cannot be an id.",
                                    "A record's id is its file's name, which must be usable on every system.",
                                    "Rename the file, using lower-case letters, digits and underscores."};
inline constexpr FindingCode bad_journal{
    "bad-journal", Severity::error, "The record of an unfinished save is damaged.",
    "A save was cut short, and its journal under .creel cannot be read, so the save cannot be finished.",
    "Compare the project with your version control, and then remove the journal."};
inline constexpr FindingCode bad_json{
    "bad-json", Severity::error, "A file is not valid JSON.",
    "The file has bad syntax or encoding, a repeated key or a merge-conflict marker, so none of it is read.",
    "Mend the line that the message names, and save the file as UTF-8."};
inline constexpr FindingCode bad_map{
    "bad-map", Severity::error, "A map cannot be played.",
    "The map is missing, has ragged rows or a character that its legend lacks, or has a marker off the map or on an impassable tile.",
    "Repaint the map, or move the marker, on the editor's Spot map page."};
inline constexpr FindingCode bad_model{
    "bad-model", Severity::error, "A model cannot be drawn.",
    "The glTF file is damaged, lacks a file that it names, needs an extension that is not drawn, or is past a limit.",
    "Export the model again as the message says, or clear the field."};
inline constexpr FindingCode bad_pack{
    "bad-pack", Severity::error, "A pack is damaged or was changed.",
    "The pack is not a whole archive, or its entries do not match its manifest.", "Export the pack again."};
inline constexpr FindingCode bad_replay{
    "bad-replay", Severity::error, "A playtest or a bug report cannot be read.",
    "The file is damaged, or does not hold a recorded run.", "Restore the file, or record the run again."};
inline constexpr FindingCode bad_save{"bad-save", Severity::error, "A saved game is damaged.",
                                      "The file does not hold a whole saved game.",
                                      "Restore the file from a backup."};
inline constexpr FindingCode bad_shard{
    "bad-shard", Severity::error, "Shards are not one whole simulation.",
    "A shard is damaged, missing or repeated, or comes from another run.",
    "Run every shard with the same content and flags, and merge each one once."};
inline constexpr FindingCode bad_table{
    "bad-table", Severity::error, "A table cannot be imported.",
    "The file cannot be read as a table, or its columns do not say which record and field each cell is for.",
    "Mend the file, or pass the flag that the message names."};
inline constexpr FindingCode bad_tiled{"bad-tiled", Severity::error, "A Tiled map cannot be read.",
                                       "The file is damaged, is not UTF-8, or is not a map.",
                                       "Save the map again from Tiled, as TMX or TMJ."};
inline constexpr FindingCode bad_value{
    "bad-value", Severity::error, "A field has a value that it cannot take.",
    "The value has the wrong type, is out of range, is missing though required, or contradicts another.",
    "Give the field a value that the field reference allows."};
inline constexpr FindingCode bonus_cap_unreachable{
    "bonus-cap-unreachable", Severity::note, "No descent earns the top depth bonus.",
    "The hook never gets as deep as the last step of the spot's depth bonus.",
    "Let the hook go deeper, or lower the bonus's cap."};
inline constexpr FindingCode boss_bait{
    "boss-bait", Severity::error, "A boss's bait does not suit it.",
    "The bait is not special, is sold, or hooks another boss at the same spot.",
    "Give the boss a special bait of its own that no shop sells."};
inline constexpr FindingCode boss_mindless{
    "boss-mindless", Severity::warning, "A boss can be won without thinking.",
    "A fixed routine of keys, the greedy choice or random keys win more often than max_mindless.",
    "Change the fight so that this play fails, or raise max_mindless for a boss that only teaches a key."};
inline constexpr FindingCode boss_skippable{
    "boss-skippable", Severity::warning, "A boss can be won without a listed tactic.",
    "One piece of gear that can be had before the boss wins the fight without the tactic.",
    "Change the fight, or move that gear to later in the career."};
inline constexpr FindingCode boss_swap_unproved{
    "boss-swap-unproved", Severity::note, "A change of gear against a boss was not proved.",
    "The solver reached its limit while it tried another piece of gear, so the boss may be skippable.",
    "Make the fight smaller, or raise the boss's limit of states."};
inline constexpr FindingCode boss_tactic_not_needed{
    "boss-tactic-not-needed", Severity::error, "A boss does not need one of its tactics.",
    "Without a listed tactic, the chance of winning is over max_win_without.",
    "Change the fight so that the win in the message fails, or take the tactic off the list."};
inline constexpr FindingCode boss_unproved{
    "boss-unproved", Severity::error, "A boss was not proved.",
    "The solver reached its limit of states or of memory, so nobody knows whether the boss can be won.",
    "Make the fight smaller, or raise the boss's limit of states."};
inline constexpr FindingCode boss_unwinnable{"boss-unwinnable", Severity::error, "A boss is too hard to win.",
                                             "With the best play, the chance of winning is under min_win.",
                                             "Make the fight easier, improve the loadout, or lower min_win."};
inline constexpr FindingCode career_unproved{
    "career-unproved", Severity::error, "No play was found that reaches a part of the career.",
    "Creel played from a new game, and did not reach a place, catch a boss or finish a quest.",
    "Mend what stopped the play, or save a playtest from a new game that gets there."};
inline constexpr FindingCode conflict{
    "conflict", Severity::error, "A file changed on disk before it was saved.",
    "Another program changed the file after it was read, so nothing was saved.",
    "Run the command again, or merge the change in the editor."};
inline constexpr FindingCode depth_gap{
    "depth-gap", Severity::warning, "Nothing spawns in a stretch of a dive.",
    "The hook can reach depths at which no listed fish lives, by day, by night or both.",
    "List a fish for those depths, or widen the depths of one."};
inline constexpr FindingCode dominant_source{
    "dominant-source", Severity::warning, "One source pays far more than the rest of its tier.",
    "A spot, a rival or a repeatable quest pays over three times its tier's median money a minute.",
    "Make it pay less, or the others more."};
inline constexpr FindingCode dominated_gear{
    "dominated-gear", Severity::warning, "A piece of gear is never worth buying.",
    "A cheaper piece for the same slot can be had as soon, and is at least as good in every effect.",
    "Make it cheaper or better."};
inline constexpr FindingCode duplicate_row{
    "duplicate-row", Severity::error, "Two rows of a table are for one record.",
    "The import cannot tell which of the two is right.", "Delete one row, or give it another id."};
inline constexpr FindingCode duplicate_switch{
    "duplicate-switch", Severity::error, "Two switches of one fight have the same id.",
    "A tactic names a switch by its id, so the switches of a map and of a fish that is fought on it must all differ.",
    "Give one of them another id."};
inline constexpr FindingCode empty_cells{"empty-cells", Severity::error, "A Tiled map has empty cells.",
                                         "Every cell of a fight needs a tile.",
                                         "Paint the cells in Tiled, or name a tile for them with --empty."};
inline constexpr FindingCode former_id_taken{
    "former-id-taken", Severity::error, "An id is another record's former id.",
    "Saved games that hold the id would get the wrong record.", "Give the record another id."};
inline constexpr FindingCode gear_cycle{
    "gear-cycle", Severity::error, "Gear is its own ancestor.",
    "A chain of upgrades leads back to where it began, so none of it can be had.",
    "Break the chain at one of the pieces."};
inline constexpr FindingCode layer_offset{
    "layer-offset", Severity::warning, "Tiles are drawn outside a Tiled map.",
    "An offset takes some tiles of a layer past the map's edge, where no fight goes.",
    "To keep them, enlarge the map in Tiled."};
inline constexpr FindingCode limit{"limit", Severity::error, "Something is past one of Creel's limits.",
                                   "A file, a map, a table or a project is larger than Creel reads.",
                                   "Split it or make it smaller. The message gives the limit."};
inline constexpr FindingCode listed_twice{"listed-twice", Severity::warning, "A list names a record twice.",
                                          "A repeated entry is usually a slip.", "Remove one of the two."};
inline constexpr FindingCode long_shot{
    "long-shot", Severity::warning, "A needed step takes very many tries.",
    "The step can succeed, but with the best tackle it takes more casts or tries on average than the project allows.",
    "Raise the odds that the message names, add another way, or raise long_shot_tries."};
inline constexpr FindingCode marker_misplaced{
    "marker-misplaced", Severity::error, "A marker of a Tiled map is misplaced.",
    "It is off the map, in two places, one too many, or on a tile where no fish can swim.",
    "Move or delete the object in Tiled."};
inline constexpr FindingCode marker_missing{
    "marker-missing", Severity::warning, "A Tiled map lacks a marker.",
    "No object has the marker's name or class, so the import kept or chose its place.",
    "Add the object in Tiled, or move the marker on the editor's Spot map page."};
inline constexpr FindingCode missing_asset{
    "missing-asset", Severity::error, "A picture, a sound or a font is not there.",
    "A record names a file that is not within assets, or is of another type than the field takes.",
    "Add the file, pick another, or clear the field."};
inline constexpr FindingCode missing_clip{
    "missing-clip", Severity::error, "A model lacks a clip that is asked for.",
    "None of the model's animations has that name.", "Pick one of the model's clips, or clear the field."};
inline constexpr FindingCode missing_model{
    "missing-model", Severity::error, "A model is not there.",
    "A record names a model that is not a .glb or .gltf file within assets.",
    "Add the file, pick another, or clear the field."};
inline constexpr FindingCode missing_reference{
    "missing-reference", Severity::error, "A field names a record that is not there.",
    "No record has that id, or only a draft has.", "Correct the id, make the record, or finish the draft."};
inline constexpr FindingCode missing_template{
    "missing-template", Severity::error, "A Tiled template cannot be read.",
    "The template says what its objects are, so a marker could be missed without it.",
    "Put the file where the map expects it, or detach the objects from it in Tiled."};
inline constexpr FindingCode missing_tileset{
    "missing-tileset", Severity::error, "A Tiled tileset cannot be read.",
    "The tileset says what the map's tiles are.",
    "Put the file where the map expects it, or embed it in the map."};
inline constexpr FindingCode never_bites{
    "never-bites", Severity::warning, "A listed fish can never bite.",
    "It is another spot's boss, has no rarity, lives out of the hook's reach, or has a rank that no roll gives.",
    "Change the fish or the spot as the message says, or take the fish off the list."};
inline constexpr FindingCode newer_format{
    "newer-format", Severity::error, "A file is from a later version of Creel.",
    "It is not opened, since this version could misread it.", "Use a newer version of Creel."};
inline constexpr FindingCode no_break_space{
    "no-break-space", Severity::warning, "An imported text has only no-break spaces.",
    "They are kept, so a search with ordinary spaces may not find the text.",
    "Retype the spaces in the table, if they are not meant."};
inline constexpr FindingCode no_fish{"no-fish", Severity::warning, "A spot has nothing to catch.",
                                     "The spot has neither fish nor a boss.",
                                     "List a fish at the spot, or give it a boss."};
inline constexpr FindingCode note_row{"note-row", Severity::warning, "A row of a table was not imported.",
                                      "The row holds notes, units or type names rather than a record.",
                                      "If the row is a record, give it an id and values."};
inline constexpr FindingCode place_overlap{"place-overlap", Severity::error, "Two places share a cell.",
                                           "The first by id hides the other, which then cannot be reached.",
                                           "Move one of them."};
inline constexpr FindingCode replay_checksum{
    "replay-checksum", Severity::error, "A recorded run takes another course.",
    "With today's content or rules, the game's state differs from the one that was recorded.",
    "If the change is meant, accept it with creel test --update."};
inline constexpr FindingCode replay_input{
    "replay-input", Severity::error, "A recorded input is refused.",
    "With today's content or rules, an input of the run is no longer possible.",
    "Undo the change that caused it, or record the run again."};
inline constexpr FindingCode replay_outcome{
    "replay-outcome", Severity::error, "A recorded run ends otherwise.",
    "With today's content or rules, the run's result differs from the one that was recorded.",
    "If the change is meant, accept it with creel test --update."};
inline constexpr FindingCode rounded{"rounded", Severity::warning, "An imported number was rounded.",
                                     "The cell has more decimal places than its field holds.",
                                     "Round the number in the table, if the result is not what you want."};
inline constexpr FindingCode save_break{
    "save-break", Severity::error, "Players' saved games would lose something.",
    "An id or a size that saves of the released pack may hold is gone, is a draft's, or now means another record.",
    "Restore it, or list the old id in the former_ids of the record that replaces it."};
inline constexpr FindingCode set_aside{
    "set-aside", Severity::warning, "A version of a file was set aside.",
    "A save that was cut short had another version of a file that has changed since.",
    "Take what you need from the file under .creel/set-aside, and then delete it."};
inline constexpr FindingCode slot_taken{"slot-taken", Severity::warning,
                                        "A loadout has two pieces for one slot.",
                                        "An angler can use only one of them.", "Remove one of the two."};
inline constexpr FindingCode soft_lock{
    "soft-lock", Severity::warning, "A player can spend their way into a dead end.",
    "A currency or a boss's bait that cannot be earned again can be used up so that progress ends.",
    "Add a way to earn it again."};
inline constexpr FindingCode outdated_translation{
    "outdated-translation", Severity::note, "A text was reworded after it was translated.",
    "Players of that language still read the translation of the earlier words.",
    "Translate it again, or keep the translation with the quick fix."};
inline constexpr FindingCode stale_translation{
    "stale-translation", Severity::warning, "A locale translates a text that is gone.",
    "The record or the field that the translation is for no longer exists.",
    "Remove the translation, or move it to the text that replaced it."};
inline constexpr FindingCode stray_file{
    "stray-file", Severity::warning, "A file or a folder is not read.",
    "It looks like a part of the project, but its name or its place is not one that Creel reads.",
    "Rename it or move it. A record is a file KIND/ID.json, named in lower case."};
inline constexpr FindingCode switch_never_on{
    "switch-never-on", Severity::warning, "A switch can never turn on.",
    "In no fight that has the switch can its event happen as often as it must.",
    "Change what turns it on, or remove the switch."};
inline constexpr FindingCode table_guess{"table-guess", Severity::error, "Something in a table is in doubt.",
                                         "The table can be read in more than one way.",
                                         "Pass the flag that the message names."};
inline constexpr FindingCode target_missed{
    "target-missed", Severity::warning, "A spot or the project misses one of its targets.",
    "A figure from a bot's simulated play is outside the range that a target sets for it.",
    "Tune the content, or change the target."};
inline constexpr FindingCode tier_without_boss{
    "tier-without-boss", Severity::warning, "A tier has no boss.",
    "A tier below the top one has no boss, so it is passed at once.",
    "Give the tier a boss, or merge it with the next."};
inline constexpr FindingCode tile_not_on_map{
    "tile-not-on-map", Severity::warning, "A boss's fight names a tile that its map never shows.",
    "The tile that it seeks, tires on or swaps is not painted on its map, and nothing turns into it.",
    "Paint the tile on the map, or take it out of the field."};
inline constexpr FindingCode tile_property{
    "tile-property", Severity::error, "A Tiled tile's property was not taken.",
    "The value does not suit a new record's field, or differs from a record that exists.",
    "Mend the property in Tiled, or edit the record."};
inline constexpr FindingCode tiled_orientation{
    "tiled-orientation", Severity::error, "A Tiled map has no square cells.",
    "The map is hexagonal or staggered.", "Draw it as an orthogonal or isometric map."};
inline constexpr FindingCode unfinished_save{
    "unfinished-save", Severity::warning, "A save was cut short.",
    "The project's files may hold only a part of that save.",
    "Open the project in the editor, or run creel fmt, which settles it."};
inline constexpr FindingCode unknown_field{"unknown-field", Severity::warning,
                                           "A record has a field that Creel does not know.",
                                           "The field is kept but has no effect, and is often a misspelling.",
                                           "Rename it to the field that the message suggests, or remove it."};
inline constexpr FindingCode unknown_tile{
    "unknown-tile", Severity::error, "A Tiled tile has no record.",
    "Its class or its tile property names no tile of the project.",
    "Give it a tile's id as its class, or make records with --new-tiles."};
inline constexpr FindingCode unmapped_column{
    "unmapped-column", Severity::warning, "A column of a table was not imported.",
    "Its heading is not the name of a field.", "Rename the column, or name its field with --column."};
inline constexpr FindingCode unobtainable{
    "unobtainable", Severity::note, "No play reaches a spot or a piece of gear.",
    "Nothing needs it, so the game can still be finished.", "Add a way to get to it, or make it a draft."};
inline constexpr FindingCode unreachable{
    "unreachable", Severity::error, "No play reaches a part of the career.",
    "A place cannot be reached, a boss cannot be caught, or a quest cannot be finished.",
    "Open the gate that the message names, or add a way to meet it."};
inline constexpr FindingCode unread_sheet{
    "unread-sheet", Severity::warning, "A sheet of a workbook was not imported.",
    "Another sheet was read, though this one suits the kind too.", "To import it, name it with --sheet."};
inline constexpr FindingCode unreadable{"unreadable", Severity::error, "A file or a folder cannot be read.",
                                        "The system refuses it, or it is a link that leads nowhere.",
                                        "Mend its permissions or its link."};
inline constexpr FindingCode bad_custom_field{
    "bad-custom-field", Severity::error, "A custom field's declaration is incomplete or repeated.",
    "Records cannot hold a value for it.",
    "Give it a key of its own, and the choices, the bounds or the kind that its type needs."};
inline constexpr FindingCode idle_override{
    "idle-override", Severity::warning, "A spot's override of a fish changes nothing.",
    "The spot does not list the fish, the fish is a boss, or an earlier override names it.",
    "Remove the override, or add the fish to the spot."};
inline constexpr FindingCode unused{"unused", Severity::warning, "Nothing refers to a record.",
                                    "No player will ever meet it.", "Use it, make it a draft, or delete it."};

} // namespace creel::codes
