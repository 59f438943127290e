#include "runtime/pipeline/balance/knobs.h"

#include "content/model/json/json_reader.h"
#include "content/model/json/shown_value.h"
#include "content/model/kinds/project.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// Below this size, a knob's scale is about linear.
double scale_of(const Knob& knob) {
    const auto size = std::abs(knob.today.to_double());
    return size > 0 ? size / 8 : 2;
}

Path path_named(const QString& text) {
    static const QRegularExpression step(R"(([^.\[\]]+)|\[(\d{1,6})\])");
    Path path;
    for (const auto& match : step.globalMatch(text)) {
        path = match.hasCaptured(1) ? path / match.captured(1).toStdString()
                                    : path / std::size_t{match.captured(2).toUInt()};
    }
    return path;
}

std::optional<Decimal> number_in(const QString& text) {
    const auto document = read_json(text.trimmed().toStdString());
    return document ? document->root.decimal() : std::nullopt;
}

std::optional<Message> narrow(Knob& knob, const QString& from, const QString& to) {
    const auto min = number_in(from);
    const auto max = number_in(to);
    if (!min || !max || *min > *max) {
        return phrase("Write a range as MIN..MAX, with the lesser number first.");
    }
    const Range range{knob.is_whole ? Decimal::nearest(std::ceil(min->to_double())) : *min,
                      knob.is_whole ? Decimal::nearest(std::floor(max->to_double())) : *max};
    if (range.min > range.max || range.max < knob.range.min || range.min > knob.range.max) {
        return Message(phrase("%1 takes no value in that range. It runs from %2 to %3."),
                       {knob.text(), knob.range.min, knob.range.max});
    }
    knob.range = {std::max(range.min, knob.range.min), std::min(range.max, knob.range.max)};
    knob.has_own_range = true;
    return std::nullopt;
}

} // namespace

std::optional<Knob> Knob::at(const Snapshot& content, const RecordKey& key, const Path& field) {
    const auto record = content.find(key);
    const auto* declared = record && !record->is_broken() ? field_at(record->table(), field) : nullptr;
    // Moving a target is no way to meet it.
    if (declared == nullptr || declared->internal || field.starts_with({"targets"})) {
        return std::nullopt;
    }
    const auto* written = creel::value_at(record->written(), field);
    for (auto list = field; written == nullptr && !list.empty(); list = list.parent()) {
        if (list.is_item() && creel::value_at(record->written(), list) == nullptr) {
            return std::nullopt;
        }
    }
    const auto today = (written != nullptr ? *written : unset_value(content, *record, field)).decimal();
    const bool is_whole = declared->shape == Shape::whole || declared->shape == Shape::scaled;
    if (!today || (!is_whole && declared->shape != Shape::decimal && declared->shape != Shape::range)) {
        return std::nullopt;
    }
    return Knob{key, field, *today, declared->bounds, is_whole && today->thousandths % Decimal::one == 0};
}

Decimal Knob::rounded(double value) const {
    const auto finest = is_whole ? 1 : 0.001;
    const auto step_at = [finest](double size) {
        return std::max(finest, std::pow(10.0, std::floor(std::log10(std::max(finest, std::abs(size)))) - 1));
    };
    const auto within = std::clamp(value, range.min.to_double(), range.max.to_double());
    const auto step = step_at(within);
    return std::clamp(std::abs(within - today.to_double()) < step / 2
                          ? today
                          : Decimal::nearest(step * std::round(within / step)),
                      range.min, range.max);
}

double Knob::position_of(Decimal value) const {
    return std::asinh(value.to_double() / scale_of(*this));
}

Decimal Knob::value_at(double position) const {
    return rounded(scale_of(*this) * std::sinh(position));
}

tl::expected<std::vector<Knob>, Message> knobs_named(const Snapshot& content, std::string_view text) {
    static const QRegularExpression form(R"(^(\w+)(?:/([^:]+))?:([^=]+)(?:=(.*?)\.\.(.*))?$)");
    const auto match = form.match(QString::fromUtf8(QByteArrayView(text)));
    const auto kind_name = match.captured(1).toStdString();
    const auto* kind = find_kind(kind_name);
    if (!match.hasMatch() || (kind != nullptr && !kind->single && !match.hasCaptured(2))) {
        return tl::unexpected(Message(
            phrase(
                "Write %1 as KIND/ID:FIELD or KIND/ID:FIELD=MIN..MAX, such as fish/pike:tile.stamina=5..40."),
            {in_quotes(text)}));
    }
    if (kind == nullptr) {
        return tl::unexpected(Message(phrase("There is no kind %1. Name a record's folder, such as fish."),
                                      {in_quotes(kind_name)}));
    }
    const auto id = match.captured(2).toStdString();
    const auto field = path_named(match.captured(3));
    std::vector<Knob> knobs;
    bool has_record = false;
    for (const auto& record : content.records(*kind)) {
        const bool is_named = kind->single || record->id() == id || (id == "*" && !record->is_draft());
        has_record = has_record || is_named;
        if (auto knob = is_named ? Knob::at(content, record->key(), field) : std::nullopt) {
            if (auto fault = match.hasCaptured(4) ? narrow(*knob, match.captured(4), match.captured(5))
                                                  : std::nullopt) {
                return tl::unexpected(std::move(*fault));
            }
            knobs.push_back(std::move(*knob));
        }
    }
    if (knobs.empty()) {
        return tl::unexpected(
            has_record
                ? Message(phrase("%1 is no number that can be varied there."), {in_quotes(field.text())})
                : Message(phrase("There is no record %1."), {in_quotes(kind_name + '/' + id)}));
    }
    return knobs;
}

Edit turn_knobs(const Snapshot& content, std::span<const Knob> knobs, std::span<const Decimal> values) {
    std::vector<Assignment> changes;
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        if (values[index] != knobs[index].today) {
            changes.push_back({knobs[index].record, knobs[index].field, values[index]});
        }
    }
    return assign(content, changes, phrase("Tune the numbers"));
}

} // namespace creel
