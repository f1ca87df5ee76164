#include "puzzles/tiles/formats/written_rows.h"

#include "puzzles/tiles/board.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

constexpr std::string_view rowMarks = ";/|";
constexpr std::string_view separators = ",;/|\t\n";

bool isContent(const Token& token) {
    return token.isNumber() || isBlankMark(token);
}

/// Groups what is written without a gap: "12", "1.0", or a whole row such as "5_6".
std::vector<Tokens> clumpsIn(const Tokens& tokens) {
    std::vector<Tokens> clumps;
    bool parted = true;
    for (const Token& token : tokens) {
        if (isContent(token) && (parted || token.spaced)) clumps.emplace_back();
        if (isContent(token)) clumps.back().push_back(token);
        parted = !isContent(token);
    }
    return clumps;
}

std::string spelling(const Tokens& clump) {
    return join(clump, "", &Token::text);
}

Piece pieceOf(const Token& token) {
    return {token.isNumber() ? token.number() : blank, token};
}

Piece readCell(const Tokens& clump) {
    const std::string text = spelling(clump);
    const std::string_view tail = std::string_view(text).substr(clump[0].text.size());
    const bool wholeNumber = clump[0].isNumber() && tail.starts_with('.') &&
                             tail.find_first_not_of('0', 1) == std::string_view::npos;
    const bool wideBlank = text.find_first_not_of(text[0]) == std::string::npos;
    if (!tail.empty() && !wholeNumber && !wideBlank)
        refuse(clump[0], say("%1 is neither a tile's number nor the gap.", quote(text)));
    return pieceOf(clump[0]);
}

/// "081 243 765", but not "01 02 03 00".
bool isWrittenAsDigits(const std::vector<Tokens>& clumps) {
    const auto isRun = [](const Tokens& clump) { return spelling(clump).size() > 1; };
    const auto isPadded = [](const Tokens& clump) {
        return clump[0].text.starts_with('0') || spelling(clump).ends_with(".0");
    };
    return std::ssize(clumps) <= largestSide && std::ranges::all_of(clumps, isRun) &&
           (clumps.size() < 4 || !std::ranges::all_of(clumps, isPadded));
}

WrittenRows rowsOfDigits(std::vector<Tokens> clumps) {
    // A final dot is the blank only if nothing else is.
    const std::string all = join(clumps, "", spelling);
    if (all.ends_with('.') && all.find_first_not_of("12345678") < all.size() - 1)
        clumps.back().pop_back();

    WrittenRows written;
    for (const Tokens& clump : clumps) {
        Row& row = written.rows.emplace_back();
        for (const Token& token : clump)
            for (const Token& character : token.isNumber() ? splitCharacters(token) : Tokens{token})
                row.emplace_back(pieceOf(character));
    }
    return written;
}

Row readRow(const Tokens& tokens, std::string_view cellMarks) {
    Row row;
    for (const Tokens& cell : splitAt(tokens, cellMarks)) {
        const std::vector<Tokens> clumps = clumpsIn(cell);
        if (clumps.empty()) row.emplace_back();
        for (const Tokens& clump : clumps)
            row.emplace_back(readCell(clump));
    }
    return row;
}

std::vector<Tokens> withoutEmpty(std::vector<Tokens> rows) {
    std::erase_if(rows, [](const Tokens& row) { return std::ranges::none_of(row, isContent); });
    return rows;
}

/// Lines make the rows if there are several; otherwise the marks ; / | do, unless they stand
/// between all the cells, as in "0/8/1/2/4/3/7/6/5".
std::vector<Tokens> findRows(const Tokens& tokens) {
    std::vector<Tokens> lines = withoutEmpty(splitAt(tokens, "\n"));
    if (lines.size() != 1) return lines;
    std::vector<Tokens> parts = withoutEmpty(splitAt(lines[0], rowMarks));
    const auto isOneCell = [](const Tokens& part) { return clumpsIn(part).size() == 1; };
    return std::ranges::all_of(parts, isOneCell) ? lines : parts;
}

/// The mark that most often follows a cell. The others, and tabs beside it, are only decoration.
std::string_view findCellMark(const std::vector<Tokens>& rows) {
    std::string_view commonest = "\t";
    int most = 0;
    for (const std::string_view mark : {",", ";", "|", "/", "\t"}) {
        int uses = 0;
        for (const Tokens& row : rows)
            uses += static_cast<int>(withoutEmpty(splitAt(row, mark)).size()) - 1;
        if (uses > most) commonest = mark;
        most = std::max(most, uses);
    }
    return commonest;
}

} // namespace

bool isBlankMark(const Token& token) {
    return token.isOneOf({"_", ".", "*", "-", "x", "b", "xx", "blank"});
}

WrittenRows splitIntoRows(const Tokens& tokens) {
    for (const Token& token : tokens)
        if (!isContent(token) && !token.isMarkIn(separators) && !token.isMarkIn("()[]{}"))
            refuse(token, say("%1 is neither a tile's number nor the gap. Write the gap as 0 "
                              "or _.",
                              quote(token.text)));

    const bool bracketed = hasMarkIn(tokens, Brackets::opening);
    const std::vector<Tokens> lists = bracketed ? innermostLists(tokens) : std::vector(1, tokens);
    const std::vector<Tokens> rows = lists.size() == 1 ? findRows(lists[0]) : withoutEmpty(lists);
    if (rows.empty()) throw InputError(say("There is no board in it."));

    std::vector<Tokens> clumps;
    for (const Tokens& row : rows)
        std::ranges::move(clumpsIn(row), std::back_inserter(clumps));
    if (isWrittenAsDigits(clumps)) return rowsOfDigits(clumps);

    const std::string_view cellMark = findCellMark(rows);
    WrittenRows written{.tabbed = cellMark == "\t" && hasMarkIn(rows[rows.size() / 2], "\t"),
                        .wrapped = bracketed && lists.size() == 1 && hasMarkIn(lists[0], "\n")};
    for (const Tokens& row : rows)
        written.rows.push_back(readRow(row, cellMark));
    return written;
}

std::vector<Piece> piecesIn(const Row& row) {
    std::vector<Piece> pieces;
    for (const Cell& cell : row)
        if (cell) pieces.push_back(*cell);
    return pieces;
}

} // namespace statewalk::tiles
