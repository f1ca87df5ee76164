#include "lessons/marking/state_list.h"

#include "lessons/marking/name_list.h"
#include "model/incomplete_setup.h"
#include "puzzles/catalog.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <QRegularExpression>

namespace statewalk {
namespace {

State readStart(const Puzzle& puzzle, const Setup& setup) {
    try {
        return makePuzzle(setup)->start();
    } catch (const IncompleteSetup&) {
        // The rules fail on it, and that is no fault of the rules.
        throw InputError(say("It is not a state of this puzzle. A state is written like this: %1",
                             puzzle.writeState(puzzle.start())));
    }
}

std::vector<State> readEach(const Puzzle& puzzle, const QStringList& pieces) {
    Setup setup = puzzle.setup();
    std::vector<State> states;
    for (const QString& piece : pieces) {
        setup.start = piece.trimmed().toStdString();
        states.push_back(
            blaming(say("State %1, %2, cannot be read.", states.size() + 1, quote(setup.start)),
                    [&] { return readStart(puzzle, setup); }));
    }
    return states;
}

/// A board may have commas and spaces of its own, so they part states only if nothing else does.
std::vector<State> readBoards(const Puzzle& puzzle, QString text) {
    static const QRegularExpression arrow("[-=]*>|→|⇒");
    text.replace(arrow, ";");
    std::optional<std::string> firstFault;
    for (const char* marks : {";", ";\n", ";\n,", ";\n, \t"}) {
        const QStringList pieces = cutOutsideBrackets(text, marks);
        if (pieces.size() < 2) continue;
        try {
            return readEach(puzzle, pieces);
        } catch (const InputError& error) {
            if (!firstFault) firstFault = error.what();
        }
    }
    try {
        return readEach(puzzle, {text});
    } catch (const InputError& error) {
        throw InputError(firstFault.value_or(error.what()));
    }
}

} // namespace

QStringList cutOutsideBrackets(const QString& text, const QString& marks) {
    QStringList pieces{""};
    for (int depth = 0; const QChar letter : text) {
        if (letter == '[' || letter == '(') ++depth;
        if (letter == ']' || letter == ')') --depth;
        if (depth == 0 && marks.contains(letter))
            pieces << "";
        else
            pieces.last() += letter;
    }
    pieces.removeIf([](const QString& piece) { return piece.trimmed().isEmpty(); });
    return pieces;
}

std::vector<State> readStateList(const Puzzle& puzzle, std::string_view text) {
    const QString list = QString::fromUtf8(QByteArrayView(text)).trimmed();
    if (list.isEmpty()) return {};
    if (puzzle.statesHaveNames()) return readNameList(puzzle, list);
    try {
        return readBoards(puzzle, list);
    } catch (const InputError&) {
        // The outer brackets may be the list's own.
        const bool bracketed = list.startsWith('[') && list.endsWith(']') && list.size() > 2;
        if (!bracketed || cutOutsideBrackets(list, ";\n, ").size() > 1) throw;
        return readBoards(puzzle, list.sliced(1, list.size() - 2));
    }
}

std::string writeStateList(const Puzzle& puzzle, const std::vector<State>& states) {
    return join(states, puzzle.statesHaveNames() ? ", " : "; ",
                [&](State state) { return puzzle.writeState(state); });
}

} // namespace statewalk
