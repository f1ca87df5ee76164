#include "lessons/marking/hand_in.h"

#include "files/cell_guard.h"
#include "files/read_file.h"
#include "files/saved_game.h"
#include "lessons/marking/search_columns.h"
#include "lessons/marking/sheet_rows.h"
#include "puzzles/catalog.h"
#include "puzzles/own_heuristics.h"
#include "text/decode.h"
#include "text/reading.h"
#include "text/strings.h"

#include <QDirIterator>

namespace statewalk {
namespace {

/// A row that somebody else typed must not send the marker to other folders or computers.
std::string mapBeside(const QString& folder, const std::string& cell) {
    const QString name = QString::fromStdString(cell);
    if (name.contains('/') || name.contains('\\') || name.contains(':'))
        throw InputError(
            say("%1 must be the name of a file in the same folder as the answers.", quote(cell)));
    return QDir(folder).filePath(name).toStdString();
}

Submission fromRow(const SheetRows& sheet, const CsvRow& row, const QString& folder) {
    const auto cell = [&](const std::string& name) {
        const auto column = sheet.columns.find(name);
        return std::string(row.cell(column == sheet.columns.end() ? -1 : column->second));
    };
    Submission answer{
        .pupil = cell("pupil"),
        .exercise = cell("exercise"),
        .setup = {cell("puzzle"), withoutGuard(cell("start")), withoutGuard(cell("goal"))},
        .moves = withoutGuard(cell("moves"))};
    try {
        if (sheet.faults.contains(row.line)) throw InputError(sheet.faults.at(row.line));
        readSearchCells(answer, [&](const std::string& name) { return withoutGuard(cell(name)); });
        if (answer.setup.kind.empty()) throw InputError(say("The row names no puzzle."));
        const PuzzleKind& kind = findKind(answer.setup.kind);
        answer.setup.kind = kind.name;
        for (const PuzzleOption& option : kind.options)
            if (!option.namesFile && !cell(option.name).empty())
                answer.setup.options[option.name] = cell(option.name);
        if (const std::string name = withoutGuard(cell(heuristicFileOption)); !name.empty())
            answer.setup.options[heuristicFileOption] =
                readFile(QString::fromStdString(mapBeside(folder, name)));
        if (kind.map && !cell("file").empty())
            answer.mapFile = mapBeside(folder, withoutGuard(cell("file")));
        if (const auto repair = kind.inSpreadsheets.repair)
            for (std::string* state : {&answer.setup.start, &answer.setup.goal})
                *state = repair(*state);
        if (answer.setup.start.empty() && !kind.map)
            answer.note = say("No start was given, so the usual one was used.");
    } catch (const InputError& error) {
        answer.fault = error.what();
    }
    return answer;
}

/// Moves that were undone still count, unless the pupil stopped on the goal: it may be a replay.
void takeOwnMoves(Submission& answer, SavedGame game) {
    const PuzzlePtr puzzle = makePuzzle(game.setup);
    if (puzzle->isGoal(puzzle->follow(game.moves).stateAfter(game.step)))
        game.moves.resize(game.step);
    const auto own = std::ranges::find(game.byPupil, false) - game.byPupil.begin();
    if (own < std::ssize(game.moves)) {
        answer.note = say("The computer made move %1, so only the moves before it count.", own + 1);
        game.moves.resize(own);
    }
    if (game.hints > 0)
        answer.note += (answer.note.empty() ? "" : " ") + say("Hints taken: %1.", game.hints);
    answer.setup = game.setup;
    if (!game.moves.empty()) answer.moves = puzzle->writeMoves(puzzle->follow(game.moves));
}

/// The first bytes of a file. A folder may hold large files that are nothing to do with marking.
std::string beginningOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(100).toStdString() : "";
}

Submission fromSavedGame(const QDir& folder, const QString& name) {
    Submission answer{
        .pupil = (hasSavedGameSuffix(name) ? name.left(name.lastIndexOf('.')) : name).toStdString(),
        .savedGame = folder.filePath(name).toStdString()};
    try {
        takeOwnMoves(answer, loadGame(folder.filePath(name)));
    } catch (const InputError& error) {
        answer.fault = error.what();
    }
    return answer;
}

QStringList savedGamesIn(const QDir& folder, const Progress& progress) {
    QStringList names;
    QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        progress.report(0);
        if (const QString path = files.next(); looksLikeSavedGame(path, beginningOf(path)))
            names << folder.relativeFilePath(path);
    }
    if (names.isEmpty())
        throw InputError(say("The folder %1 holds no .statewalk file.", quotePath(folder.path())));
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

std::vector<Submission> readAnswerSheet(std::string_view bytes, const QString& folder) {
    const SheetRows sheet =
        blaming(say("The answers cannot be read."), [&] { return readSheetRows(bytes); });
    std::vector<Submission> answers;
    answers.reserve(sheet.rows.size());
    for (const CsvRow& row : sheet.rows)
        answers.push_back(fromRow(sheet, row, folder));
    if (answers.empty()) return answers;
    answers.front().warnings = sheet.warnings;
    if (const std::string note = encodingNote(bytes); !note.empty())
        answers.front().warnings.push_back(note);
    return answers;
}

std::vector<Submission> readSubmissions(const QString& path, const Progress& progress) {
    const QFileInfo info(path);
    if (info.isFile() && hasSavedGameSuffix(path))
        return {fromSavedGame(info.dir(), info.fileName())};
    if (!info.isDir()) return readAnswerSheet(readFile(path), info.path());

    const QDir folder(info.absoluteFilePath());
    const QStringList names = savedGamesIn(folder, progress);
    std::vector<Submission> answers;
    for (const QString& name : names) {
        progress.report(static_cast<double>(answers.size()) / names.size());
        answers.push_back(fromSavedGame(folder, name));
    }
    return answers;
}

QStringList filesBehind(const std::vector<Submission>& answers) {
    QStringList paths;
    for (const Submission& answer : answers)
        paths << QString::fromStdString(answer.mapFile) << QString::fromStdString(answer.savedGame);
    paths.removeDuplicates();
    paths.removeAll("");
    return paths;
}

} // namespace statewalk
