#include "content/model/asset_uses.h"

#include "content/model/json/path_stack.h"

#include <algorithm>

namespace creel {
namespace {

void collect_assets(const RecordPtr& record, const Value& written, const Table& table, const PathStack& trail,
                    std::vector<AssetUse>& found) {
    if (written.object() == nullptr) {
        return;
    }
    for (const auto& [key, value] : *written.object()) {
        const auto* field = table.find(key);
        const PathStack here{&trail, key};
        if (field == nullptr) {
            continue;
        }
        if (field->asset && value.text() != nullptr && (field->required || !value.text()->empty())) {
            found.push_back({record, here.path(), *field->asset, asset_path(*value.text())});
        } else if (const auto* items = value.list();
                   items != nullptr && field->is_list && field->has_parts()) {
            for (std::size_t index = 0; index < items->size(); ++index) {
                collect_assets(record, (*items)[index], field->table(), {&here, index}, found);
            }
        } else if (field->has_parts() && !field->is_list) {
            collect_assets(record, value, field->table(), here, found);
        }
    }
}

struct AllAssetUses {
    explicit AllAssetUses(const Snapshot& content) {
        for (const auto& record : content.all_records()) {
            collect_assets(record, record->written(), record->table(), {}, uses);
        }
    }

    std::vector<AssetUse> uses;
};

std::string_view folder_of_asset(std::string_view path) {
    return path.substr(0, path.rfind('/'));
}

} // namespace

std::vector<AssetUse> asset_uses(const RecordPtr& record) {
    std::vector<AssetUse> uses;
    collect_assets(record, record->written(), record->table(), {}, uses);
    return uses;
}

const std::vector<AssetUse>& asset_uses(const Snapshot& content) {
    return content.derived<AllAssetUses>().uses;
}

Assets used_assets(const Snapshot& content) {
    Assets used;
    for (const auto& use : content.assets().empty() ? std::span<const AssetUse>() : asset_uses(content)) {
        if (const auto found = content.assets().find(use.file);
            found != content.assets().end() && asset_type(use.file) == use.type) {
            used.insert(*found);
        }
    }
    return used;
}

AssetPtr usable_asset(const Snapshot& content, AssetType type, std::string_view named) {
    const auto found = named.empty() ? content.assets().end() : content.assets().find(asset_path(named));
    return found != content.assets().end() && asset_type(found->first) == type && found->second->data()
               ? found->second
               : nullptr;
}

tl::expected<std::string, Message> new_asset_path(const Snapshot& content, const Asset& asset,
                                                  std::string_view wanted) {
    const auto& old = asset.path();
    const auto suffix = old.substr(old.rfind('.'));
    auto path = asset_path(wanted);
    path += asset_type(path) ? "" : suffix;
    const auto refusal = [&](Phrase words, const std::string& file) {
        return tl::unexpected(Message(words, {in_quotes(file), suffix}));
    };
    if (!is_asset_path(path) || asset_type(path) != asset_type(old)) {
        return refusal(phrase("%1 is not a name for a %2 file within assets/."), path);
    }
    for (const auto& [other_path, other] : content.assets()) {
        if (other_path == path || other->files().contains(path)) {
            return refusal(phrase("There is already a file %1."), path);
        }
        if (other_path != old && other->files().contains(old)) {
            return refusal(phrase("The model %1 names this file, so it must keep its name."), other_path);
        }
    }
    if (asset.files().size() > 1 && folder_of_asset(path) != folder_of_asset(old)) {
        return refusal(phrase("%1 names files beside it, so it must stay in its folder."), old);
    }
    return path;
}

Edit redirect_asset(const Snapshot& content, const std::string& from, const std::string& to) {
    std::map<RecordKey, Value> changed;
    for (const auto& use : asset_uses(content)) {
        if (use.file == from) {
            set_value(changed.try_emplace(use.record->key(), use.record->written()).first->second, use.path,
                      to);
        }
    }
    Edit edit{.label = {phrase("Rename %1 to %2"), {from, to}}};
    for (const auto& [key, fields] : changed) {
        edit.add(content.find(key), content.find(key)->with_fields(fields));
    }
    return edit;
}

} // namespace creel
