#include "lessons/marking/hand_in.h"

#include "lessons/marking/sheet_rows.h"
#include "lessons/read_file.h"
#include "lessons/saved_game.h"
#include "model/reading.h"
#include "model/text.h"
#include "puzzles/catalog.h"

#include <QDirIterator>

namespace statewalk {
namespace {

/// A spreadsheet takes 081243765 for a number.
std::string withLeadingZero(const std::string& board) {
    const bool lostIt =
        board.size() == 8 && board.find_first_not_of("12345678") == std::string::npos;
    return lostIt ? '0' + board : board;
}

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
    Submission answer{.pupil = cell("pupil"),
                      .exercise = cell("exercise"),
                      .setup = {cell("puzzle"), cell("start"), cell("goal")},
                      .moves = cell("moves")};
    try {
        if (answer.setup.kind.empty()) throw InputError(say("The row names no puzzle."));
        const PuzzleKind& kind = findKind(answer.setup.kind);
        answer.setup.kind = kind.name;
        for (const PuzzleOption& option : kind.options)
            if (!option.namesFile && !cell(option.name).empty())
                answer.setup.options[option.name] = cell(option.name);
        if (kind.map && !cell("file").empty()) answer.mapFile = mapBeside(folder, cell("file"));
        if (kind.name == "tiles")
            for (std::string* board : {&answer.setup.start, &answer.setup.goal})
                *board = withLeadingZero(*board);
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
    answer.moves = join(game.moves, "\n", [&](Move move) { return puzzle->writeMove(move); });
}

bool hasOurSuffix(const QString& name) {
    return name.endsWith(".statewalk", Qt::CaseInsensitive);
}

/// A pupil's file may have lost its suffix, or gained another, on its way.
bool isSavedGame(const QString& path) {
    QFile file(path);
    return hasOurSuffix(path) ||
           (file.open(QIODevice::ReadOnly) && file.read(100).contains("\"by_pupil\""));
}

Submission fromSavedGame(const QDir& folder, const QString& name) {
    Submission answer{
        .pupil = (hasOurSuffix(name) ? name.left(name.lastIndexOf('.')) : name).toStdString()};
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
        if (const QString path = files.next(); isSavedGame(path))
            names << folder.relativeFilePath(path);
    }
    if (names.isEmpty())
        throw InputError(say("The folder %1 holds no .statewalk file.", quotePath(folder.path())));
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

std::vector<Submission> readAnswerSheet(std::string_view bytes, const QString& folder) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        throw InputError(
            say("This is a spreadsheet's own format, or a zip. Save the answers as CSV first."));
    const SheetRows sheet =
        blaming(say("The answers cannot be read."), [&] { return readSheetRows(bytes); });
    std::vector<Submission> answers;
    answers.reserve(sheet.rows.size());
    for (const CsvRow& row : sheet.rows)
        answers.push_back(fromRow(sheet, row, folder));
    return answers;
}

std::vector<Submission> readSubmissions(const QString& path, const Progress& progress) {
    const QFileInfo info(path);
    if (info.isFile() && hasOurSuffix(path)) return {fromSavedGame(info.dir(), info.fileName())};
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

} // namespace statewalk
