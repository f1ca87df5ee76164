#include "support/reference.h"

#include <QFile>

#include <stdexcept>

namespace statewalk::testing {
namespace {
const QString folder = QStringLiteral(STATEWALK_SOURCE_DIR "/../shared/reference/");
}

bool haveReference() {
    return QFile::exists(folder);
}

std::string readReference(const std::string& name) {
    QFile file(folder + QString::fromStdString(name));
    if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("no reference file " + name);
    return file.readAll().toStdString();
}

std::vector<std::vector<std::string>> referenceRows(const std::string& name) {
    std::vector<std::vector<std::string>> rows;
    const QString text = QString::fromStdString(readReference(name));
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts).sliced(1)) {
        rows.emplace_back();
        for (const QString& cell : line.split('\t'))
            rows.back().push_back(cell.toStdString());
    }
    return rows;
}

} // namespace statewalk::testing
