#include "app/cli/lookup.h"

#include "app/cli/output.h"
#include "content/check/career_content.h"
#include "content/check/structure.h"
#include "content/model/findings/nearest.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/spot.h"
#include "runtime/core/calendar.h"
#include "runtime/core/cast_plan.h"
#include "runtime/pipeline/checks/career_findings.h"

#include <QStringList>

#include <algorithm>

namespace creel::cli {

Result<const Kind*> kind_named(std::string_view key) {
    std::string known;
    for (const auto* kind : all_kinds()) {
        if (kind->key == key || kind->key == std::string(key).append("s") ||
            kind->key == std::string(key).append("es")) {
            return kind;
        }
        known.append(known.empty() ? "" : ", ").append(kind->key);
    }
    return bad_usage({phrase("%1 is not a kind. The kinds are: %2."), {in_quotes(key), known}});
}

Result<ProjectFolder> project_to_change(const Arguments& arguments) {
    const bool only_reads = arguments.has("--dry-run") || arguments.has("--check");
    return ProjectFolder::open(arguments.path("PROJECT"),
                               only_reads ? ProjectFolder::Intent::read : ProjectFolder::Intent::write)
        .map([](ProjectFolder project) {
            tell_of_unfinished_save(project.strays());
            return project;
        });
}

Result<LoadedContent> content_to_read(const QString& path) {
    return load_content(path).map([](LoadedContent loaded) {
        tell_of_unfinished_save(loaded.strays);
        return loaded;
    });
}

Result<RecordPtr> record_named(const Snapshot& content, const Kind& kind, std::string_view id) {
    if (auto record = content.find(kind, id)) {
        return record;
    }
    Nearest nearest(id);
    for (const auto& record : content.records(kind)) {
        nearest.consider(record->id());
    }
    return bad_input({nearest.word().empty() ? phrase("There is no %1 in %2.")
                                             : phrase("There is no %1 in %2. The nearest id is %3."),
                      {in_quotes(id), kind.key, in_quotes(nearest.word())}});
}

Result<RecordPtr> playable_record(const Snapshot& content, const Kind& kind, std::string_view id) {
    auto record = record_named(content, kind, id);
    if (auto errors = record ? errors_in_use(content, *record) : Findings(); !errors.empty()) {
        return bad_input(
            {phrase("%1 has errors, or uses a record that has. Mend them first."), {(*record)->key().text()}},
            std::move(errors));
    }
    return record;
}

namespace {

Result<Angler> with_level_and_cap(const Rules& rules, Angler angler, const Arguments& arguments) {
    const auto level = whole_number(arguments, "--level", 1, static_cast<int>(rules.duel.levels.size()), 1);
    if (!level) {
        return tl::unexpected(level.error());
    }
    angler.level = *level;
    angler.size_cap = arguments.text("--cap");
    if (arguments.has("--cap") && std::ranges::count(rules.dice.sizes, angler.size_cap, &Size::id) == 0) {
        std::string known;
        for (const auto& size : rules.dice.sizes) {
            known.append(known.empty() ? "" : ", ").append(size.id);
        }
        return bad_input(
            {phrase("--cap is %1, but must be one of: %2."), {in_quotes(angler.size_cap), known}});
    }
    return angler;
}

Result<Angler> at_time_asked(const Snapshot& content, const Angler& angler, const Arguments& arguments) {
    When when{.season = arguments.text("--season"), .weather = arguments.text("--weather")};
    const auto hour = whole_number(arguments, "--hour", 0, BiteTimes::hours_a_day - 1, 0);
    const auto season =
        arguments.has("--season") ? record_named(content, Season::kind(), when.season) : nullptr;
    const auto weather =
        arguments.has("--weather") ? record_named(content, Weather::kind(), when.weather) : nullptr;
    if (auto failure = first_failure(hour, season, weather)) {
        return tl::unexpected(std::move(*failure));
    }
    when.hour = arguments.has("--hour") ? std::optional(*hour) : std::nullopt;
    auto timed = at_time(content, angler, when);
    if (angler.night && !timed.night) {
        return bad_usage({phrase("--hour %1 is by day in this project, so leave out --night."), {*hour}});
    }
    return timed;
}

} // namespace

Result<Angler> angler_asked(const Snapshot& content, const Record& spot, const Arguments& arguments) {
    Angler angler{.night = arguments.has("--night"), .bait = arguments.text("--bait")};
    if (arguments.has("--bait")) {
        if (const auto bait = playable_record(content, Bait::kind(), angler.bait); !bait) {
            return tl::unexpected(bait.error());
        }
    }
    if (auto reason = bait_refusal(content, spot, angler.bait)) {
        return bad_input(std::move(*reason));
    }
    for (const auto& id : QString::fromStdString(arguments.text("--gear")).split(',', Qt::SkipEmptyParts)) {
        if (const auto gear =
                playable_record(content, Gear::kind(), angler.gear.emplace_back(id.trimmed().toStdString()));
            !gear) {
            return tl::unexpected(gear.error());
        }
    }
    return at_time_asked(content, angler, arguments).and_then([&](const Angler& timed) {
        return with_level_and_cap(spot_rules(content, spot.as<Spot>()), timed, arguments);
    });
}

Result<BotSkill> bot_asked(const Arguments& arguments) {
    const auto* bot = std::ranges::find(
        bot_choices, arguments.has("--bot") ? arguments.text("--bot") : "average", &Choice::key);
    if (bot == bot_choices.end()) {
        return bad_usage({phrase("--bot is %1, but must be novice, average or expert."),
                          {in_quotes(arguments.text("--bot"))}});
    }
    return static_cast<BotSkill>(bot - bot_choices.begin());
}

Result<int> whole_number(const Arguments& arguments, const std::string& option, int min, int max,
                         int otherwise) {
    if (!arguments.has(option)) {
        return otherwise;
    }
    bool is_whole = false;
    const auto number = arguments.path(option).toInt(&is_whole);
    if (!is_whole || number < min || number > max) {
        return bad_usage({phrase("%1 is %2, but must be a whole number from %3 to %4."),
                          {option, in_quotes(arguments.text(option)), min, max}});
    }
    return number;
}

Result<Snapshot> career_to_play(const Snapshot& content) {
    if (auto shipped = playable_career(content)) {
        return std::move(*shipped);
    }
    return is_sandbox(content.without_drafts())
               ? bad_input(phrase("The project has no places, and so no career."))
               : bad_input(phrase("Mend the errors first."), structural_errors(content));
}

Findings structural_errors(const Snapshot& content) {
    Report report;
    check_structure(content, report);
    auto findings = report.take();
    std::erase_if(findings, [](const Finding& finding) { return !finding.blocks(); });
    return findings;
}

tl::unexpected<Failure> bad_input(Message message, Findings findings) {
    return tl::unexpected(Failure{Failure::Cause::content, std::move(message), std::move(findings)});
}

tl::unexpected<Failure> bad_usage(Message message) {
    return tl::unexpected(Failure{.message = std::move(message)});
}

Findings broken_files(std::span<const RecordPtr> records) {
    Report report;
    for (const auto& record : records) {
        if (record->is_broken()) {
            report.add(record, record->flaws().front());
        }
    }
    return report.take();
}

} // namespace creel::cli
