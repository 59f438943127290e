#pragma once

#include "content/model/findings/failure.h"

#include <QXmlStreamReader>

struct zip;

namespace creel {

/// The zip around a workbook. What it unpacks counts against one limit, whatever the entries claim.
class XlsxPackage {
public:
    /// Called at each opening tag, closing tag and run of text.
    using Visitor = std::function<Result<>(const QXmlStreamReader&)>;

    /// The bytes must outlive it.
    static Result<XlsxPackage> open(std::string_view bytes, const QString& file);

    bool has(const QString& part) const;
    Result<QByteArray> unpack(const QString& part);
    Result<> walk(const QByteArray& xml, const Visitor& visit) const;
    /// Does nothing if there is no such part.
    Result<> walk_part(const QString& part, const Visitor& visit);

    tl::unexpected<Failure> damaged(const QString& cause) const;

private:
    std::shared_ptr<zip> archive_;
    QString file_;
    std::size_t unpacked_ = 0;
};

} // namespace creel
