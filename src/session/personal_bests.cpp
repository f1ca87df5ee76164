#include "session/personal_bests.h"

#include "files/read_file.h"
#include "files/write_file.h"
#include "text/input_error.h"
#include "text/message.h"

#include "puzzles/own_heuristics.h"
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace statewalk {
namespace {

constexpr int mostBestsKept = 1000;

/// A short name for a problem, which may hold a whole map.
QString fingerprintOf(const Puzzle& puzzle) {
    const Setup setup = puzzle.setup();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const std::string& text) {
        hash.addData(QByteArray::fromStdString(text + '\0'));
    };
    for (const std::string& part : {setup.kind, setup.start, setup.source})
        add(part);
    for (const std::string& goal : setup.goals())
        add(goal);
    for (const auto& [name, value] : setup.options) {
        if (name == heuristicFileOption) continue; // it is the same problem with any heuristic
        add(name);
        add(value);
    }
    return QString::fromLatin1(hash.result().left(12).toHex());
}

QJsonArray readBests(const QString& path) {
    if (!QFile::exists(path)) return {};
    const QJsonObject file =
        QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path))).object();
    if (file["format"] != "statewalk-bests" || file["version"] != 1)
        throw InputError(
            say("The file %1 is damaged, or comes from a newer Statewalk.", quotePath(path)));
    return file["bests"].toArray();
}

std::optional<double> scoreIn(const QJsonArray& bests, const QString& problem) {
    for (const QJsonValue best : bests)
        if (best["problem"] == problem && best["score"].isDouble()) return best["score"].toDouble();
    return {};
}

/// Returns whether the score was kept.
bool keepIfLowest(QJsonArray& bests, const QString& problem, double score) {
    if (const auto old = scoreIn(bests, problem); old && !cheaper(score, *old)) return false;
    for (auto i = bests.size() - 1; i >= 0; --i)
        if (bests.at(i)["problem"] == problem) bests.removeAt(i);
    bests.append(QJsonObject{{"problem", problem}, {"score", score}});
    while (bests.size() > mostBestsKept)
        bests.removeFirst();
    return true;
}

} // namespace

PersonalBests::PersonalBests(QString path) : path_(std::move(path)) {
    try {
        bests_ = readBests(path_);
    } catch (const InputError&) {
        bests_ = {}; // offer() says so, at the first moment when it matters
    }
}

std::optional<double> PersonalBests::of(const Puzzle& puzzle) const {
    return bests_.isEmpty() ? std::nullopt : scoreIn(bests_, fingerprintOf(puzzle));
}

void PersonalBests::offer(const Puzzle& puzzle, double score) {
    const QString problem = fingerprintOf(puzzle);
    if (!keepIfLowest(bests_, problem, score)) return;
    QJsonArray stored = readBests(path_); // another window may have added to the file
    if (!keepIfLowest(stored, problem, score)) return;
    QDir().mkpath(QFileInfo(path_).path());
    const QJsonObject file{{"format", "statewalk-bests"}, {"version", 1}, {"bests", stored}};
    writeFile(path_, QJsonDocument(file).toJson());
}

} // namespace statewalk
