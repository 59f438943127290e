#include "tests/support/fixtures.h"

#include "content/art/gather.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"

#include <QDirIterator>
#include <QProcess>

namespace creel::test {

RecordKey key_of(const std::string& name) {
    if (auto key = key_for_file(name.ends_with(".json") ? name : name + ".json")) {
        return *key;
    }
    throw std::invalid_argument(name);
}

RecordPtr record_of(const std::string& name, std::string_view text) {
    return Record::read(key_of(name), text);
}

Snapshot content_of(const Files& files) {
    std::vector<RecordPtr> records;
    Files assets;
    for (const auto& [file, text] : files) {
        if (is_asset_path(file)) {
            assets[file] = text;
        } else {
            records.push_back(record_of(file, text));
        }
    }
    return assets.empty() ? Snapshot(records) : Snapshot(records).with_assets(assets_among(assets));
}

Value json(std::string_view text) {
    const auto document = read_json(text);
    return document ? document->root : Value(std::string("not JSON: ").append(text));
}

Files pond(const Files& changes) {
    auto files = changes;
    files.insert({{"project.json", R"({"format": 1, "name": "Pond"})"},
                  {"fish/bass.json", R"({"rarity": 3, "points": 5, "depth_ft": [0, 100]})"},
                  {"fish/pike.json", R"({"points": 20, "depth_ft": [60, 150]})"},
                  {"spots/pond.json", R"({"hooking": "dive", "depth_ft": 150, "fish": ["bass", "pike"]})"}});
    return files;
}

Files with_field(Files files, const std::string& record, const Path& field, std::string_view value) {
    auto fields = json(files.at(record + ".json"));
    set_value(fields, field, json(value));
    files[record + ".json"] = write_json(fields);
    return files;
}

QStringList summary(const Findings& findings) {
    QStringList lines;
    for (const auto& finding : findings) {
        const auto line = std::string(finding.code) + ' ' + finding.file + ':' +
                          std::to_string(finding.line) + ' ' + finding.field.text();
        lines.push_back(QString::fromStdString(line).trimmed());
    }
    return lines;
}

Snapshot fixed(const Snapshot& content, const Findings& findings) {
    const auto& fix = findings.at(0).fix;
    return fix ? content.with(fix->make(content)) : content;
}

std::string read_text(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "(missing)";
}

void write_text(const QString& path, const std::string& text) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(text.data(), std::ssize(text)) < 0) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

Sandbox::Sandbox(const Files& files) {
    for (const auto& [file, text] : files) {
        write(file, text);
    }
}

Files Sandbox::files() const {
    Files found;
    for (QDirIterator paths(project(), QDir::Files, QDirIterator::Subdirectories); paths.hasNext();) {
        const auto path = paths.next();
        found[QDir(project()).relativeFilePath(path).toStdString()] = read_text(path);
    }
    return found;
}

Value Ran::at(const Path& path) const {
    const auto root = json();
    const auto* value = value_at(root, path);
    return value != nullptr ? *value : Value(("absent from: " + out + err).toStdString());
}

double Ran::number_at(const Path& path) const {
    const auto value = at(path);
    return value.number() != nullptr ? QString::fromStdString(value.number()->digits).toDouble() : -1;
}

Ran run_program(const QString& program, const QStringList& arguments, const QStringList& environment) {
    auto variables = QProcessEnvironment::systemEnvironment();
    variables.remove("DISPLAY");
    variables.remove("WAYLAND_DISPLAY");
    for (const auto& setting : environment) {
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Ran run_creel_under(const QString& ulimit, const QStringList& arguments) {
    const auto script = "ulimit " + ulimit + R"(; exec "$0" "$@")";
    return run_program("bash", QStringList{"-c", script, program_path("creel")} + arguments);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    all.reserve(text.size() * times);
    for (std::size_t count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

QString program_path(const QString& name) {
    return CREEL_BIN_DIR "/" + name;
}

} // namespace creel::test

char* creel::toString(const Value& value) {
    return qstrdup(write_json(value).c_str());
}
