#include "content/check/art_checks.h"
#include "content/model/asset_uses.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel {
namespace {

void offer_nearest(Flaw& flaw, const Nearest& nearest, Phrase otherwise) {
    if (nearest.is_close()) {
        flaw.remedy = {.label = {phrase("Change to %1"), {in_quotes(nearest.word())}},
                       .write = {{flaw.field, nearest.word()}}};
    } else {
        flaw.remedy = {.label = otherwise, .clear = flaw.field};
    }
}

Flaw missing_asset(const Snapshot& content, const AssetUse& use) {
    Nearest nearest(use.file);
    for (const auto& [path, asset] : content.assets()) {
        if (asset_type(path) == use.type) {
            nearest.consider(path);
        }
    }
    std::string suffixes;
    for (const auto suffix : suffixes_of(use.type)) {
        suffixes.append(suffixes.empty() ? "" : ", ").append(suffix);
    }
    Flaw flaw{
        .code = use.type == AssetType::model ? codes::missing_model : codes::missing_asset,
        .field = use.path,
        .message = {asset_type(use.file) == use.type
                        ? phrase("There is no file %1. Add it, or pick another.")
                        : phrase("%1 does not fit here. Pick a file within assets/ that ends in one of: %2."),
                    {in_quotes(use.file), suffixes}}};
    offer_nearest(flaw, nearest, phrase("Use the built-in one"));
    // A prop is nothing without its model.
    if (!nearest.is_close() && field_at(use.record->table(), use.path)->required) {
        flaw.remedy = {.label = phrase("Remove it"), .clear = use.path.parent()};
    }
    return flaw;
}

void check_clips(const AssetUse& model, const std::vector<std::string>& clips, Report& report) {
    const auto group = model.path.parent() / "clips";
    const auto* chosen = value_at(model.record->written(), group);
    if (chosen == nullptr || chosen->object() == nullptr) {
        return;
    }
    for (const auto& [key, name] : *chosen->object()) {
        if (name.text() == nullptr || name.text()->empty() || std::ranges::count(clips, *name.text()) > 0 ||
            field_at(model.record->table(), group / key) == nullptr) {
            continue;
        }
        Nearest nearest(*name.text());
        for (const auto& clip : clips) {
            nearest.consider(clip);
        }
        Flaw flaw{.code = codes::missing_clip,
                  .field = group / key,
                  .message = {phrase("%1 has no clip named %2. Pick one that it has."),
                              {in_quotes(model.file), in_quotes(*name.text())}}};
        offer_nearest(flaw, nearest, phrase("Let the clips' names decide"));
        report.add(model.record, flaw);
    }
}

} // namespace

void check_assets(const Snapshot& content, Report& report) {
    for (const auto& use : asset_uses(content)) {
        const auto found = content.assets().find(use.file);
        if (found == content.assets().end() || asset_type(use.file) != use.type) {
            report.add(use.record, missing_asset(content, use));
        } else if (const auto& data = found->second->data(); !data) {
            const bool is_model = use.type == AssetType::model;
            report.add(use.record, {.code = is_model ? codes::bad_model : codes::bad_asset,
                                    .field = use.path,
                                    .message = {is_model ? phrase("%1 cannot be drawn. %2")
                                                         : phrase("%1 cannot be used. %2"),
                                                {in_quotes(use.file), data.error()}}});
        } else if (use.type == AssetType::model) {
            check_clips(use, data->clips, report);
        } else if (use.path.starts_with({"sounds"}) && data->seconds > limits::cue_seconds) {
            report.add(use.record,
                       {.code = codes::bad_asset,
                        .field = use.path,
                        .message = {phrase("%1 lasts more than %2 seconds, which is the limit for a cue."),
                                    {in_quotes(use.file), limits::cue_seconds}}});
        }
    }
}

} // namespace creel
