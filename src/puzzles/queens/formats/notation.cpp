#include "puzzles/queens/formats/notation.h"

#include "model/move_list.h"
#include "puzzles/queens/placement.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::queens {
namespace {

bool beginsMove(const Token& token) {
    return token.isOneOf({"place", "row"});
}

/// "8 queens" and "Exercise 3" are titles; "Start: 2" and "Try 2 4 1" are not.
bool isTitle(const Tokens& line) {
    int words = 0;
    int numbers = 0;
    bool labelled = false;
    bool endsWithRows = false;
    for (const Token& token : line) {
        if (token.is("[") || beginsMove(token)) return false;
        if (token.isWord() && token.text.size() > 1) {
            ++words;
            labelled = endsWithRows = false;
        }
        labelled |= token.isMarkIn(":=");
        endsWithRows |= labelled && token.isNumber();
        numbers += token.isNumber() && token.spaced;
    }
    return words > 0 && numbers <= words && !endsWithRows;
}

int readRow(int size, const Token& token) {
    if (token.number() < 1) refuse(token, say("There is no row 0: the rows are counted from 1."));
    if (token.number() > size)
        refuse(token, say("There is no row %1 on a board of size %2.", quote(token.text), size));
    return token.number() - 1;
}

/// One token for each queen.
Tokens rowsIn(int size, const Tokens& tokens) {
    const bool bracketed = hasMarkIn(tokens, Brackets::opening);
    const std::vector<Tokens> lists =
        bracketed ? innermostLists(tokens) : std::vector<Tokens>{tokens};
    if (lists.size() > 1)
        throw InputError(say("There are %1 lists here, but the queens need just one, such as "
                             "[2,4,1].",
                             lists.size()));
    Tokens rows;
    const Token* comma = nullptr; // since the last row
    const Token* gap = nullptr;
    for (const Token& token : lists.front()) {
        if (token.isNumber()) {
            if (gap) refuse(*gap, say("A row is missing here. No column may be left out."));
            rows.push_back(token);
            comma = nullptr;
        } else if (token.isMarkIn(",;")) {
            if (comma && !rows.empty()) gap = &token;
            comma = &token;
        } else if (!token.isMarkIn("./|\t\n")) {
            refuse(token, say("%1 is not a row. Give the row of each queen, from left to right, "
                              "such as [2,4,1].",
                              quote(token.text)));
        }
    }
    const bool runTogether = rows.size() == 1 && size <= 9 && !bracketed;
    return runTogether ? splitCharacters(rows.front()) : rows;
}

/// Whether a number, with the scanner just past it, is that of a line in a numbered list.
bool numbersLine(Scanner after) {
    if (after.skip({".", ")", ":", "-"})) {
        after.skipMarks("\t");
        if (after.peek().isNumber()) return true;
    }
    after.skipMarks(",;\t");
    return beginsMove(after.peek());
}

bool takeRow(int size, Scanner& scanner, std::vector<Move>& moves) {
    Scanner ahead = scanner;
    const bool named = beginsMove(ahead.peek());
    if (named) ahead.take();
    const bool bracketed = named && ahead.skip({"("});
    const Token row = ahead.take();
    if (!row.isNumber() || (bracketed && !ahead.skip({")"}))) return false;
    if (!named && numbersLine(ahead)) return false;
    moves.push_back(readRow(size, row));
    scanner = ahead;
    return true;
}

} // namespace

int readSize(std::string_view text) {
    if (trimmed(text).empty()) return usualSize;
    const std::string decoded = decodeText(text);
    Scanner scanner(trimmed(decoded));
    const Token size = scanner.take();
    const bool square = !scanner.skip({"x"}) || scanner.take().text == size.text;
    if (!size.isNumber() || !square || !scanner.atEnd() || size.number() < 1)
        throw InputError(say("The queens need a square board, with a size from 1 to %1, not %2.",
                             mostQueens, quote(text)));
    if (size.number() > mostQueens)
        throw InputError(
            say("The limit is %1 queens, so %2 is too many.", mostQueens, quote(size.text)));
    return size.number();
}

State readPlacement(int size, std::string_view bytes) {
    return blaming(say("The start cannot be used."), [&] {
        const std::string text = decodeText(bytes);
        const Tokens rows = rowsIn(size, takeState(skipTitles(Scanner(text), isTitle)));
        if (std::ssize(rows) > mostQueens)
            refuse(rows[mostQueens], say("The limit is %1 queens.", mostQueens));
        if (std::ssize(rows) > size)
            refuse(rows[size], say("There are %1 queens here, but the board's size is %2. Choose "
                                   "a larger size.",
                                   rows.size(), size));
        State state;
        for (int column = 0; const Token& token : rows) {
            const Square square{column++, readRow(size, token)};
            if (const auto attackers = attackersOf(state, square); !attackers.empty())
                refuse(token, sayClash(attackers.front(), square));
            state = withQueen(state, square);
        }
        return state;
    });
}

std::string writePlacement(State state) {
    return '[' +
           join(queensOf(state), ",", [](Square queen) { return std::to_string(queen.row + 1); }) +
           ']';
}

std::vector<Move> readRows(int size, std::string_view bytes) {
    return readMoveList(
        bytes, {.take = std::bind_front(takeRow, size),
                .isTitle = isTitle,
                .advice = say("Write place(3), or just 3, to put the next queen on row 3.")});
}

std::string drawAsText(int size, State state) {
    std::vector<std::string> lines(size, join(std::vector<std::string>(size, "."), " ") + '\n');
    for (const Square queen : queensOf(state))
        lines[queen.row][2 * static_cast<std::size_t>(queen.column)] = 'Q';
    return join(lines, "");
}

} // namespace statewalk::queens
