#include "app/cli/sarif.h"

#include <QDir>
#include <QUrl>

#include <algorithm>

namespace creel::cli {
namespace {

constexpr auto root_id = "ROOT";

/// Where findings' files lie, and the folder from which the log names them.
class SarifPlaces {
public:
    explicit SarifPlaces(const QString& checked)
        : checked_(checked), is_archive_(checked_.isFile() && checked_.fileName() != "project.json"),
          folder_(QDir::cleanPath(checked_.isFile() ? checked_.absolutePath() : checked_.absoluteFilePath())),
          // Code hosts take paths from the root of the checkout, which is where a build runs.
          root_((QDir::current().relativeFilePath(folder_.path()) + '/').startsWith("../")
                    ? folder_
                    : QDir::current()) {}

    std::string root_uri() const {
        return QUrl::fromLocalFile(root_.isRoot() ? root_.path() : root_.path() + '/')
            .toEncoded()
            .toStdString();
    }

    Value location_of(const Finding& finding) const {
        const auto file = is_archive_ ? checked_.absoluteFilePath()
                                      : folder_.absoluteFilePath(QString::fromStdString(finding.file));
        Value location;
        auto& physical = location["physicalLocation"];
        physical["artifactLocation"] =
            Value::Object{{"uri", QUrl::toPercentEncoding(root_.relativeFilePath(file), "/").toStdString()},
                          {"uriBaseId", root_id}};
        // Code hosts refuse a result without a line, even one that is about a whole file.
        physical["region"]["startLine"] = is_archive_ ? 1 : std::max(1, finding.line);
        if (finding.record.kind != nullptr) {
            const auto name =
                finding.record.text() + (finding.field.empty() ? "" : '.' + finding.field.text());
            location["logicalLocations"] = Value::List{Value::Object{{"fullyQualifiedName", name}}};
        }
        return location;
    }

private:
    QFileInfo checked_;
    bool is_archive_;
    QDir folder_;
    QDir root_;
};

/// Even in plain text, SARIF reads `[text](address)` as a link and `{0}` as a placeholder.
Value sarif_text(std::string_view text) {
    return Value::Object{{"text", QString::fromUtf8(QByteArrayView(text))
                                      .replace("](", "] (")
                                      .replace('{', "{{")
                                      .replace('}', "}}")
                                      .toStdString()}};
}

Value sarif_rule(const FindingCode& code) {
    return Value::Object{{"id", code.name},
                         {"shortDescription", sarif_text(code.summary)},
                         {"fullDescription", sarif_text(code.description)},
                         {"help", sarif_text(code.help)}};
}

} // namespace

Value sarif_log(const Findings& findings, const QString& checked) {
    const SarifPlaces places(checked);
    std::vector<FindingCode> seen;
    Value::List rules;
    Value::List results;
    for (const auto& finding : findings) {
        // They block nothing, and GitHub would raise an alert even for a result that is marked as suppressed.
        if (finding.on_draft) {
            continue;
        }
        const auto index = std::ranges::find(seen, finding.code) - seen.begin();
        if (index == std::ssize(seen)) {
            rules.push_back(sarif_rule(seen.emplace_back(finding.code)));
        }
        results.emplace_back(Value::Object{{"ruleId", finding.code.name},
                                           {"ruleIndex", index},
                                           {"level", severity_key(finding.severity)},
                                           {"message", sarif_text(finding.message.text())},
                                           {"locations", Value::List{places.location_of(finding)}}});
    }
    Value run;
    run["tool"]["driver"] =
        Value::Object{{"name", "creel"}, {"version", CREEL_VERSION}, {"rules", std::move(rules)}};
    run["originalUriBaseIds"][root_id]["uri"] = places.root_uri();
    run["results"] = std::move(results);
    return Value::Object{
        {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/os/schemas/sarif-schema-2.1.0.json"},
        {"version", "2.1.0"},
        {"runs", Value::List{run}}};
}

} // namespace creel::cli
