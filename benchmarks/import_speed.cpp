#include "benchmarks/report.h"
#include "content/exchange/table/delimited_text.h"
#include "content/exchange/table/xlsx_writer.h"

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
double import_cost(const std::string& table, double (*measure)(const QStringList&)) {
    const test::Sandbox sandbox(test::Files{{"project.json", R"({"format": 1})"}});
    test::write_text(sandbox.beside("table"), table);
    return measure({"import-table", sandbox.project(), "fish", sandbox.beside("table")});
}

} // namespace

void measure_imports() {
    for (const QString format : {"CSV", "xlsx"}) {
        const auto table_of = [&format](int fish) {
            return format == u"CSV" ? write_delimited(catalog_of(fish), ',', "\r\n")
                                    : write_xlsx(catalog_of(fish), "fish").value();
        };
        const auto small = table_of(1000);
        const auto large = table_of(10'000);
        for (const auto& [what, unit, measure] :
             {std::tuple{"Time", "ms", &command_ms}, {"Peak memory", "MiB", &command_mebibytes}}) {
            const auto [many, few] = side_by_side(
                3, [&, run = measure] { return import_cost(large, run); },
                [&, run = measure] { return import_cost(small, run); });
            report(QStringLiteral("%1 to import 10,000 rows of %2").arg(what, format), figure(many, unit),
                   "1,000 rows " + figure(few, unit), "at most 12 times", many <= 12 * few);
        }
    }
}

} // namespace creel::benchmark
