#include "benchmarks/big_projects.h"

#include "content/model/json/json_writer.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/tile.h"
#include "content/starter/starter.h"

#include <QRegularExpression>
#include <QSet>

namespace creel::benchmark {
namespace {

/// Each of the ids in a file's name or text gains the suffix.
std::string with_suffix(const std::string& text, const QSet<QString>& ids, const QString& suffix) {
    static const QRegularExpression id(R"((?<=["/:])\w+(?=["]|\.json))");
    auto changed = QString::fromStdString(text);
    qsizetype grown = 0;
    for (const auto& match : id.globalMatch(QString::fromStdString(text))) {
        if (ids.contains(match.captured())) {
            changed.insert(match.capturedEnd() + grown, suffix);
            grown += suffix.size();
        }
    }
    return changed.toStdString();
}

QString suffix_of(int copy) {
    return copy == 0 ? QString() : '_' + QString::number(copy);
}

} // namespace

test::Files starters(int copies) {
    const auto starter = starter_project().without_drafts();
    QSet<QString> ids;
    for (const auto& record : starter.all_records()) {
        // Tiles are shared, since some of their ids are also the words for terrains. So are the languages.
        if (&record->kind() != &Tile::kind() && !record->kind().single && !record->kind().translates) {
            ids << QString::fromStdString(record->id());
        }
    }
    const auto start = test::key_of("places/heron_bend");
    test::Files files;
    for (int copy = 0; copy < copies; ++copy) {
        const auto suffix = suffix_of(copy);
        for (const auto& record : starter.all_records()) {
            auto fields = record->written();
            if (&record->kind() == &Place::kind()) {
                fields["cell"] = record->as<Place>().cell + Cell{6 * (copy / 100), 6 * (copy % 100)};
            }
            if (record->key() == start) {
                fields["gives"] = test::json(R"({"gear": ["cane_rod"]})");
            }
            auto text = with_suffix(write_json(fields), ids, suffix);
            if (record->key() == start && copy > 0) {
                fields = test::json(text);
                set_value(fields, {"roads", Path::past_the_end},
                          start.id + suffix_of(copy - 1).toStdString());
                text = write_json(fields);
            }
            files.emplace(with_suffix(record->key().file(), ids, suffix), std::move(text));
        }
    }
    return files;
}

test::Files starter_with_fish(std::size_t fish) {
    constexpr std::size_t fish_a_dive = 100;
    const auto starter = starter_project();
    test::Files files;
    for (const auto& record : starter.all_records()) {
        files[record->key().file()] = record->text();
    }
    const auto originals = starter.records(Fish::kind());
    auto dive = starter.find(test::key_of("spots/deep_hook"))->written();
    dive.erase("targets");
    Value::List listed;
    for (auto number = originals.size(); number < fish; ++number) {
        const auto& original = *originals[number % originals.size()];
        const RecordKey key{&Fish::kind(), original.id() + '_' + std::to_string(number)};
        auto fields = original.written();
        // Each has a picture of its own.
        set_value(fields, {"look", "fin_colour"}, '#' + std::to_string(300'000 + number));
        files[key.file()] = write_json(fields);
        if (number % 2 == 0) {
            listed.emplace_back(key.id);
        }
        if (listed.size() == fish_a_dive) {
            dive["fish"] = std::exchange(listed, {});
            files["spots/dive_" + std::to_string(number) + ".json"] = write_json(dive);
        }
    }
    return files;
}

test::Files shoal(bool has_models) {
    test::Files files{{"project.json", R"({"format": 1})"},
                      {"spots/shoal.json",
                       R"({"hooking": "dive", "depth_ft": 400, "fish": ["mackerel", "conger", "jellyfish"],
                          "rules": {"dive": {"fish_spacing_ft": 2, "descend_ft_per_s": 12}}})"}};
    for (const std::string id : {"mackerel", "conger", "jellyfish"}) {
        const auto model = "assets/" + id + ".glb";
        files[model] = test::read_text(QString::fromStdString(CREEL_SOURCE_DIR "/content/coast/" + model));
        files["fish/" + id + ".json"] = R"({"weight_lb": 6, "depth_ft": [0, 400]})";
        files = test::with_field(files, "fish/" + id, {"look", "model"}, write_json(has_models ? model : ""));
    }
    return files;
}

} // namespace creel::benchmark
