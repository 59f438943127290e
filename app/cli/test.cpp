#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/store/output.h"
#include "content/store/project_folder.h"
#include "runtime/pipeline/report/text_table.h"
#include "runtime/replay/replay.h"

#include <QDirIterator>

#include <fmt/core.h>

namespace creel::cli {
namespace {

struct Verdict {
    RecordPtr playtest;
    Replay replayed;
    bool is_updated = false;

    const Finding* failure() const {
        return replayed.difference && !is_updated ? &*replayed.difference : nullptr;
    }
};

struct TestRun {
    /// The project's.
    QDir folder;
    std::vector<Verdict> verdicts;
    /// An error for each place where playtests may lie unread, and a warning for any other stray among them.
    Findings strays;
};

bool may_hold_playtests(const QFileInfo& stray) {
    return !stray.isDir() || !stray.isReadable() ||
           QDirIterator(stray.filePath(), {"*.json"}, QDir::Files | QDir::System,
                        QDirIterator::Subdirectories | QDirIterator::FollowSymlinks)
               .hasNext();
}

TestRun replay_all(const QString& path, const Snapshot& content, const Findings& strays) {
    TestRun run{.folder = QFileInfo(path).isFile() ? QFileInfo(path).dir() : QDir(path)};
    const auto hash = content_hash(content);
    for (const auto& playtest : content.records(Playtest::kind())) {
        run.verdicts.push_back({playtest, replay(content, hash, playtest)});
    }
    for (const auto& stray : strays) {
        if (const auto file = QString::fromStdString(stray.file);
            file.trimmed().startsWith("play", Qt::CaseInsensitive)) {
            run.strays.emplace_back(stray).severity = may_hold_playtests(QFileInfo(run.folder.filePath(file)))
                                                          ? Severity::error
                                                          : Severity::warning;
        }
    }
    return run;
}

Result<TestRun> update_all(const QString& path) {
    auto project = ProjectFolder::open(path, ProjectFolder::Intent::write);
    if (!project) {
        return tl::unexpected(project.error());
    }
    tell_of_unfinished_save(project->strays());
    auto run = replay_all(path, project->content(), project->strays());
    Edit edit;
    for (auto& verdict : run.verdicts) {
        if (const auto& fields = verdict.replayed.updated) {
            const auto renewed = verdict.playtest->with_fields(*fields);
            verdict.is_updated = !same_content(verdict.playtest, renewed);
            edit.add(verdict.playtest, renewed);
        }
    }
    return project->save(project->content().with(edit)).map([&run] { return run; });
}

std::string junit(const TestRun& run) {
    std::string cases;
    std::map<std::string_view, std::size_t> counts;
    const auto add = [&](std::string_view name, const std::string& file, std::string_view outcome,
                         const Finding* finding, std::string_view note) {
        // Build servers take paths from the root of the checkout, which is where a build runs.
        const auto path =
            escaped_markup(QDir::current()
                               .relativeFilePath(run.folder.absoluteFilePath(QString::fromStdString(file)))
                               .toStdString());
        cases += fmt::format(R"(    <testcase classname="playtests" name="{}" file="{}">)",
                             escaped_markup(name), path);
        if (finding != nullptr) {
            ++counts[outcome];
            // Some of them show only the attribute, and others only the text.
            cases += fmt::format(
                R"(<{0} message="{1}"{2}>{1}</{0}>)", outcome, escaped_markup(finding->message.text()),
                outcome == "skipped" ? "" : fmt::format(R"( type="{}")", finding->code.name));
        }
        cases += fmt::format("<system-out>{}</system-out></testcase>\n", escaped_markup(note));
        ++counts["testcase"];
    };
    for (const auto& verdict : run.verdicts) {
        const auto& playtest = *verdict.playtest;
        const auto* failure = verdict.failure();
        add(playtest.id(), playtest.key().file(),
            failure != nullptr && failure->on_draft ? "skipped" : "failure", failure,
            playtest.as<Playtest>().note);
    }
    for (const auto& stray : run.strays) {
        add(stray.file, stray.file, stray.blocks() ? "error" : "skipped", &stray, {});
    }
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"playtests\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  </testsuite>\n</testsuites>\n",
        counts["testcase"], counts["failure"], counts["error"], counts["skipped"], cases);
}

Answer verdict_answer(const TestRun& run) {
    Findings findings;
    Value::List list;
    std::size_t updated = 0;
    for (const auto& verdict : run.verdicts) {
        if (const auto* failure = verdict.failure()) {
            findings.push_back(*failure);
        }
        updated += verdict.is_updated ? 1 : 0;
        list.emplace_back(Value::Object{{"id", verdict.playtest->id()},
                                        {"matches", !verdict.replayed.difference},
                                        {"same_content", verdict.replayed.same_content},
                                        {"updated", verdict.is_updated}});
    }
    const auto failed = findings.size();
    findings.insert(findings.end(), run.strays.begin(), run.strays.end());
    return {.status = any_blocks(findings) ? Status::content_fault : Status::success,
            .text = findings_text(findings) +
                    fmt::format("{}: {} failed, {} updated.{}\n", counted(run.verdicts.size(), "playtest"),
                                failed, updated,
                                any_blocks(run.strays) ? " Some playtests could not be read." : ""),
            .json = Value::Object{
                {"playtests", std::move(list)}, {"failed", failed}, {"findings", findings_json(findings)}}};
}

Result<Answer> run_test(const Arguments& arguments) {
    const auto path = arguments.path("PROJECT");
    const auto run = arguments.has("--update")
                         ? update_all(path)
                         : content_to_read(path).map([&path](const LoadedContent& loaded) {
                               return replay_all(path, loaded.content, loaded.strays);
                           });
    if (!run || !arguments.has("--junit")) {
        return run.map(verdict_answer);
    }
    return write_output(
               {arguments.path("--junit"), junit(*run), begins_with_mark(R"(<testsuite name="playtests")")},
               force_asked(arguments))
        .map([&] { return verdict_answer(*run); });
}

} // namespace

Command test_command() {
    return {"test",
            "Replay every saved playtest",
            {project_folder,
             {"--junit", "Also write the results as JUnit XML", "FILE"},
             {"--update", "Accept the outcomes and checksums of today's content"},
             force_flag},
            run_test};
}

} // namespace creel::cli
