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
        if (!is_archive_ && finding.line > 0) {
            physical["region"]["startLine"] = finding.line;
        }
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

/// SARIF reads `[text](address)` as a link, even in plain text.
std::string without_links(const std::string& text) {
    return QString::fromStdString(text).replace("](", "] (").toStdString();
}

} // namespace

Value sarif_log(const Findings& findings, const QString& checked) {
    const SarifPlaces places(checked);
    Value::List rules;
    Value::List results;
    for (const auto& finding : findings) {
        const Value rule = Value::Object{{"id", finding.code}};
        const auto index = std::ranges::find(rules, rule) - rules.begin();
        if (index == std::ssize(rules)) {
            rules.push_back(rule);
        }
        Value result =
            Value::Object{{"ruleId", finding.code},
                          {"ruleIndex", index},
                          {"level", severity_key(finding.severity)},
                          {"message", Value::Object{{"text", without_links(finding.message.text())}}},
                          {"locations", Value::List{places.location_of(finding)}},
                          {"suppressions", Value::List{}}};
        if (finding.on_draft) {
            result["suppressions"] =
                Value::List{Value::Object{{"kind", "inSource"}, {"justification", "The record is a draft."}}};
        }
        results.push_back(std::move(result));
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
