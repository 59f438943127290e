#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"
#include "content/exchange/table/formats/delimited_text.h"
#include "content/exchange/table/formats/xlsx_writer.h"
#include "tests/support/fixtures.h"

namespace creel::benchmark {
namespace {

TextRows catalog_of(int fish) {
    TextRows rows{{{"Name"}, {"Weight (kg)"}, {"Rarity"}, {"Points"}, {"Depth"}, {"Likes"}, {"Description"}}};
    for (int row = 0; row < fish; ++row) {
        const auto number = std::to_string(row);
        rows.push_back({{"Crème Perch " + number},
                        {number + ".5", true},
                        {"12.5", true},
                        {number, true},
                        {"0–" + number + " ft"},
                        {"Insect"},
                        {"Shy, and fond of the reeds."}});
    }
    return rows;
}

/// Of one import into an empty project, with its save.
Usage import_usage(const std::string& table) {
    const test::Sandbox sandbox(test::Files{{"project.json", R"({"format": 1})"}});
    test::write_text(sandbox.beside("table"), table);
    return creel_usage({"import-table", sandbox.project(), "fish", sandbox.beside("table")});
}

} // namespace

void measure_imports(const Starter& /*starter*/) {
    for (const QString format : {"CSV", "xlsx"}) {
        const auto table_of = [&format](int fish) {
            return format == u"CSV" ? write_delimited(catalog_of(fish), ',', "\r\n")
                                    : write_xlsx(catalog_of(fish), "fish").value();
        };
        const auto small = table_of(1000);
        const auto large = table_of(10'000);
        const auto costs =
            in_turns(3, {[&] { return import_usage(large); }, [&] { return import_usage(small); }});
        for (const auto& [what, unit, part] :
             {std::tuple{"Time", "ms", &Usage::ms}, {"Peak memory", "MiB", &Usage::mebibytes}}) {
            const auto many = costs[0].*part;
            const auto few = costs[1].*part;
            report(QStringLiteral("%1 to import 10,000 rows of %2").arg(what, format), figure(many, unit),
                   "1,000 rows " + figure(few, unit), "at most 12 times", many <= 12 * few);
        }
    }
}

} // namespace creel::benchmark
