#include "runtime/pipeline/export.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/project.h"
#include "content/store/pack_file.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/pipeline/check.h"

namespace creel {

Result<Checked> check_for_export(const Snapshot& content, const ExportOptions& options,
                                 const Progress& progress) {
    Prover own_prover;
    auto checked =
        check_proofs(content, check_quickly(content, options.strays),
                     options.prover != nullptr ? *options.prover : own_prover, part_of(progress, 0, 1, 2));
    if (!checked) {
        return cancelled();
    }
    auto& findings = *checked;
    if (any_blocks(findings, options.strict)) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content,
                                      .message = phrase("Nothing was exported. Mend the problems first."),
                                      .findings = std::move(findings)});
    }
    if (!proceed(progress, 1, 2)) {
        return cancelled();
    }
    const auto shipped = options.version
                             ? content.with(assign(content, {Project::key(), {"version"}, *options.version}))
                             : content;
    return Checked{shipped, std::move(findings)};
}

Result<Exported> export_pack(const Snapshot& content, const QString& path, const ExportOptions& options,
                             const Progress& progress, const ExtraFiles& companions) {
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return tl::unexpected(Failure{
            .message = {
                phrase("%1 is named like a record, which a pack must not replace. Use NAME.creelpack."),
                {path.toStdString()}}});
    }
    auto checked = check_for_export(content, options, progress);
    if (!checked) {
        return tl::unexpected(std::move(checked.error()));
    }
    return make_pack(checked->content, path).and_then([&](PackFile pack) {
        auto outputs = companions ? companions(pack.manifest) : std::vector<Output>();
        outputs.push_back(std::move(pack.output));
        return write_outputs(outputs, options.force).map([&] {
            return Exported{std::move(pack.manifest), std::move(checked->findings)};
        });
    });
}

} // namespace creel
