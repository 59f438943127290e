#pragma once

#include "content/model/findings/finding.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace creel::test {

/// Texts by path, such as `fish/bass.json`.
using Files = std::map<std::string, std::string>;

/// `fish/bass`.
RecordKey key_of(const std::string& name);
RecordPtr record_of(const std::string& name, std::string_view text);
Snapshot content_of(const Files& files);
Value json(std::string_view text);

/// A project with no findings at all: a 150 ft dive, `spots/pond`, with `fish/bass` and `fish/pike`.
/// `changes` replace its files.
Files pond(const Files& changes = {});

/// The files with one field of one record set to this JSON.
Files with_field(Files files, const std::string& record, const Path& field, std::string_view value);

/// `code file:line field` for each finding.
QStringList summary(const Findings& findings);
/// The content after the first finding's quick fix.
Snapshot fixed(const Snapshot& content, const Findings& findings);

std::string read_text(const QString& path);
void write_text(const QString& path, const std::string& text);

/// A temporary folder that holds a project.
class Sandbox {
public:
    explicit Sandbox(const Files& files = {});

    QString project() const { return beside("project"); }
    QString beside(const QString& name) const { return root_.filePath(name); }
    std::string read(const std::string& file) const { return read_text(path_of(file)); }
    void write(const std::string& file, const std::string& text) const { write_text(path_of(file), text); }
    QString path_of(const std::string& file) const { return project() + '/' + QString::fromStdString(file); }
    /// All but hidden ones.
    Files files() const;

private:
    QTemporaryDir root_;
};

struct Ran {
    int status = -1;
    QString out;
    QString err;

    Value json() const { return test::json(out.toStdString()); }
    /// A part of that JSON, or else a text that holds all the output.
    Value at(const Path& path) const;
    /// −1 if there is none.
    double number_at(const Path& path) const;
};

/// Runs a program of this build to its end, with no display. `environment` holds `NAME=value`.
Ran run_program(const QString& program, const QStringList& arguments, const QStringList& environment = {});
QString program_path(const QString& name);
inline Ran run_creel(const QStringList& arguments, const QStringList& environment = {}) {
    return run_program(program_path("creel"), arguments, environment);
}
/// `ulimit` holds that command's arguments, such as `-f 0`.
Ran run_creel_under(const QString& ulimit, const QStringList& arguments);

std::string repeated(std::string_view text, std::size_t times);

} // namespace creel::test

// So that a failed QCOMPARE shows both sides.
namespace creel {
char* toString(const Value& value); // NOLINT(readability-identifier-naming): QtTest looks for this name.
} // namespace creel
