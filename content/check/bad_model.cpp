#include "content/check/art_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/kinds/fish.h"

namespace creel {
namespace {

Flaw missing_model(const Snapshot& content, const std::string& named) {
    const auto wanted = asset_path(named);
    Nearest nearest(wanted);
    for (const auto& [path, asset] : content.assets()) {
        nearest.consider(path);
    }
    Flaw flaw{.code = codes::missing_model,
              .field = {"look", "model"},
              .message = {is_model_path(wanted)
                              ? phrase("There is no model %1. Add the file, or pick another.")
                              : phrase("%1 is not a .glb or .gltf file within assets/. Pick one that is."),
                          {in_quotes(is_model_path(wanted) ? wanted : named)}}};
    if (nearest.is_close()) {
        flaw.remedy = {.label = {phrase("Change to %1"), {in_quotes(nearest.word())}},
                       .write = {{flaw.field, nearest.word()}}};
    } else {
        flaw.remedy = {.label = phrase("Use the built-in shape"), .clear = flaw.field};
    }
    return flaw;
}

} // namespace

void check_models(const Snapshot& content, Report& report) {
    for (const auto& fish : content.records(Fish::kind())) {
        const auto& look = fish->as<Fish>().look;
        if (look.model.empty()) {
            continue;
        }
        if (!look.asset) {
            report.add(fish, missing_model(content, look.model));
        } else if (const auto& figure = look.asset->data(); !figure) {
            report.add(fish, {.code = codes::bad_model,
                              .field = {"look", "model"},
                              .message = {phrase("%1 cannot be drawn. %2"),
                                          {in_quotes(look.asset->path()), figure.error()}}});
        }
    }
}

} // namespace creel
