#pragma once

#include "cli/run.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace statewalk::testing {

struct Result {
    int exit = 0;
    std::string out;
    std::string err;

    [[nodiscard]] QStringList lines() const {
        return QString::fromStdString(out).split('\n', Qt::SkipEmptyParts);
    }
    [[nodiscard]] QJsonObject json(int line = 0) const {
        return QJsonDocument::fromJson(lines().value(line).toUtf8()).object();
    }
};

/// Runs statewalk-cli in this process.
inline Result runCli(const std::vector<std::string>& words, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const cli::Exit exit = cli::run(words, {in, out, err});
    return {static_cast<int>(exit), out.str(), err.str()};
}

} // namespace statewalk::testing
