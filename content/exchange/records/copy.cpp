#include "content/exchange/records/copy.h"

#include "content/art/gather.h"
#include "content/model/asset_uses.h"
#include "content/model/edit/field_edits.h"
#include "content/model/edit/taken_ids.h"
#include "content/model/edit/translation_edits.h"
#include "content/model/edit/world_edits.h"
#include "content/model/kinds/locale.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/references.h"
#include "content/model/schema/canonical.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// Without what tells only of its own project's past and map.
Value portable_fields(const Record& record) {
    auto fields = canonical(record.written(), record.table());
    fields["name"] = record.name();
    for (const auto* key : {"former_ids", "cell", "roads"}) {
        fields.erase(key);
    }
    fields.erase(Record::schema_key);
    return canonical(fields, record.table());
}

/// The places get cells of their own, one after the other.
Edit with_free_cells(const Snapshot& project, Edit edit) {
    auto world = project;
    for (auto& [before, after] : edit.changes) {
        if (&after->kind() == &Place::kind()) {
            auto fields = after->written();
            fields["cell"] = before ? before->as<Place>().cell : free_cell(world, after->as<Place>().cell);
            after = after->with_fields(fields);
            world = world.with({.changes = {{before, after}}});
        }
    }
    return keeping_the_start(project, std::move(edit));
}

} // namespace

RecordCopier::RecordCopier(Clipping clipping, Snapshot project)
    : clipping_(std::move(clipping)), project_(std::move(project)) {
    move_clashing_assets();
}

/// Undo cannot bring a file back, so none is ever replaced.
void RecordCopier::move_clashing_assets() {
    std::map<std::string, std::string_view> taken;
    for (const auto& [path, asset] : project_.assets()) {
        taken.insert(asset->files().begin(), asset->files().end());
    }
    const auto clashes = [&taken](const auto& file) {
        return taken.contains(file.first) && taken.at(file.first) != file.second;
    };
    auto& content = clipping_.content;
    Assets placed;
    for (const auto& [path, asset] : Assets(content.assets())) {
        auto files = asset->files();
        auto own = path;
        for (int folder = 2; std::ranges::any_of(files, clashes); ++folder) {
            const auto moved = [folder](std::string file) {
                return file.insert(Asset::folder.size(), "/copy_" + std::to_string(folder));
            };
            files.clear();
            for (const auto& [file, bytes] : asset->files()) {
                files[moved(file)] = bytes;
            }
            own = moved(path);
        }
        placed[own] = own == path ? asset : assets_among(files)[own];
        content = own == path ? content : content.with(redirect_asset(content, path, own));
    }
    content = content.with_assets(std::move(placed));
}

RecordCopier::State RecordCopier::state_of(const Record& record) const {
    const auto own = project_.find(record.key());
    return !own                                                                    ? State::fresh
           : !own->is_broken() && portable_fields(*own) == portable_fields(record) ? State::same
                                                                                   : State::clash;
}

bool RecordCopier::is_kept(const Record& record, const Choices& choices) const {
    const auto choice = choices.find(record.key());
    return project_.find(record.key()) && (choice == choices.end() || choice->second == OnClash::keep);
}

std::vector<RecordCopier::Item> RecordCopier::items(const Choices& choices) const {
    // What a record of the same words uses may differ all the same, and is then a clash.
    const auto stops = [&](const Record& record) {
        return choices.contains(record.key()) && is_kept(record, choices);
    };
    std::vector<Item> found;
    for (const auto& record : with_all_they_use(clipping_.content, clipping_.chosen, stops)) {
        found.push_back({record, state_of(*record)});
    }
    return found;
}

RecordCopier::Choices RecordCopier::choices_for_all(OnClash choice) const {
    Choices choices;
    for (const auto& [record, state] : items()) {
        if (state == State::clash) {
            choices[record->key()] = choice;
        }
    }
    return with_users_renamed(std::move(choices));
}

RecordCopier::Choices RecordCopier::with_users_renamed(Choices choices) const {
    std::vector<RecordKey> renamed;
    for (const auto& [key, choice] : choices) {
        if (choice == OnClash::rename) {
            renamed.push_back(key);
        }
    }
    for (std::size_t followed = 0; followed < renamed.size();) {
        for (const auto& use : uses_of(clipping_.content, RecordKey(renamed[followed++]))) {
            if (!Place::is_road(use.path) && choices.emplace(use.record->key(), OnClash::rename).second) {
                renamed.push_back(use.record->key());
            }
        }
    }
    return choices;
}

RecordPtr RecordCopier::fitted(const Record& record, const std::map<RecordKey, RecordKey>& keys) const {
    auto fields = record.written();
    fields["name"] = record.name();
    fields.erase("former_ids");
    fields.erase(Record::schema_key);
    const auto& references = record.references();
    // Backwards, so that removing an item does not move those still to be visited.
    for (auto left = references.size(); left > 0; --left) {
        const auto& reference = references[left - 1];
        const RecordKey named{reference.kind, reference.id};
        if (const auto moved = keys.find(named); moved != keys.end() && moved->second != named) {
            redirection(fields, reference, moved->second.id).apply_to(fields);
        } else if (moved == keys.end() && Place::is_road(reference.path) && !project_.find(named)) {
            erase_value(fields, reference.path);
        }
    }
    return record.with_fields(fields, keys.at(record.key()));
}

Edit RecordCopier::with_declarations_and_texts(Edit edit, const std::map<RecordKey, RecordKey>& keys) const {
    const auto& declared = clipping_.content.project();
    std::set<std::pair<const Kind*, std::size_t>> lacking;
    for (const auto& [key, new_key] : keys) {
        const auto fields = declared->as<Project>().custom_fields.of(*key.kind);
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (value_at(clipping_.content.find(key)->written(), {"custom", fields[index].key}) != nullptr &&
                std::ranges::count(project_.project()->as<Project>().custom_fields.of(*key.kind),
                                   fields[index].key, &CustomField::key) == 0) {
                lacking.emplace(key.kind, index);
            }
        }
    }
    std::vector<Assignment> declarations;
    for (const auto& [kind, index] : lacking) {
        const auto list = Path{"custom_fields"} / kind->key;
        if (const auto* declaration = value_at(declared->written(), list / index)) {
            declarations.push_back({Project::key(), list / Path::past_the_end, *declaration});
        }
    }
    const auto label = edit.label;
    edit = edit.followed_by(assign(project_.with(edit), declarations, {}));
    const auto copied = project_.with(edit);
    for (const auto& locale : clipping_.content.records(Locale::kind())) {
        Translations texts;
        for (const auto& [text, words] : locale->as<Locale>().texts) {
            if (const auto key = TextKey::parse(text); key && keys.contains(key->record)) {
                texts.emplace_back(TextKey{keys.at(key->record), key->field}.text(), words);
            }
        }
        if (const auto own = copied.find(locale->key()); own && !texts.empty()) {
            edit = edit.followed_by(translate_texts(copied, own, texts));
        }
    }
    edit.label = label;
    return edit;
}

RecordCopier::Copy RecordCopier::copy(const Choices& choices) const {
    auto written = items(choices);
    std::erase_if(written, [&](const Item& item) { return is_kept(*item.record, choices); });
    Copy result;
    std::map<const Kind*, TakenIds> taken;
    std::set<RecordKey> given;
    for (const auto& [record, state] : written) {
        const auto& ids = taken.try_emplace(&record->kind(), project_, record->kind()).first->second;
        const bool replaces = state != State::fresh && choices.at(record->key()) == OnClash::overwrite;
        RecordKey key{&record->kind(), replaces ? record->id() : ids.free_id(record->id())};
        for (int number = 2; key != record->key() && (clipping_.content.find(key) || given.contains(key));
             ++number) {
            key.id =
                ids.free_id(record->id().substr(0, limits::id_length / 2) + '_' + std::to_string(number));
        }
        result.keys[record->key()] = *given.insert(key).first;
    }
    for (const auto& [record, state] : written) {
        auto after = fitted(*record, result.keys);
        const auto before = project_.find(after->key());
        if (const auto* former = before ? before->written().find("former_ids") : nullptr) {
            auto fields = after->written();
            fields["former_ids"] = *former;
            after = after->with_fields(fields);
        }
        result.edit.add(before, after);
        for (const auto& use : asset_uses(record)) {
            if (const auto asset = clipping_.content.assets().find(use.file);
                asset != clipping_.content.assets().end() && !project_.assets().contains(use.file)) {
                result.assets.insert(*asset);
            }
        }
    }
    result.edit.label = {phrase("Paste %1 (record|records)"), {written.size()}};
    result.edit = with_declarations_and_texts(with_free_cells(project_, std::move(result.edit)), result.keys);
    return result;
}

} // namespace creel
