#include "prompt/captions.h"

#include "terminal/escapes.h"
#include "text/message.h"

namespace statewalk::prompt {
namespace {
constexpr int listRow = 2;
constexpr int listRows = 3;
constexpr int invitationRow = 22;

/// As many moves as fit above the picture.
struct Excerpt {
    std::string text;
    int end = 0; ///< the first move that is left out
};

Excerpt excerptFrom(int first, const Puzzle& puzzle, const Path& path, int marked) {
    constexpr std::size_t room = listRows * vt::screenColumns;
    const std::string ending = ",...] " + say("%1 in all", sayMoves(path.length()));
    std::string list = first > 0 ? "[..." : "[";
    std::size_t width = list.size();
    Excerpt cut{list, first}; // after the last whole move that leaves room for the ending
    for (int i = first; i < path.length() && width < room; ++i) {
        const std::string alone =
            puzzle.writeMoves({.steps = {path.steps[i]}}); // quoted if need be
        const std::string move = alone.substr(1, alone.size() - 2);
        list.append(i > 0 ? "," : "")
            .append(i == marked ? vt::reverseVideo : "")
            .append(move)
            .append(i == marked ? vt::plain : "");
        width += move.size() + (i > 0 ? 1 : 0);
        if (width + ending.size() <= room) cut = {list, i + 1};
    }
    return width < room ? Excerpt{list + ']', path.length()} : Excerpt{cut.text + ending, cut.end};
}

} // namespace

std::string fittedMoveList(const Puzzle& puzzle, const Path& path) {
    return markedMoveList(puzzle, path, -1);
}

std::string markedMoveList(const Puzzle& puzzle, const Path& path, int marked) {
    constexpr int page = 10; // a list that moved at every step would be hard to follow
    for (const int first : {0, marked - marked % page})
        if (Excerpt excerpt = excerptFrom(first, puzzle, path, marked); marked < excerpt.end)
            return std::move(excerpt.text);
    return excerptFrom(marked, puzzle, path, marked).text;
}

std::string drawCaptions(const std::string& moveList, std::string_view waitingFor) {
    return vt::moveTo(listRow, 1) + moveList + vt::moveTo(invitationRow, 1).append(waitingFor);
}

std::string eraseMoveList() {
    std::string bytes;
    for (int row = listRow; row < listRow + listRows; ++row)
        bytes += vt::moveTo(row, 1) + vt::eraseRestOfLine;
    return bytes;
}

std::string eraseCaptions() {
    return eraseMoveList() + vt::moveTo(invitationRow, 1) + vt::eraseRestOfLine;
}

std::string parkCursor(std::string_view waitingFor) {
    return vt::moveTo(invitationRow, static_cast<int>(waitingFor.size()) + 1);
}

} // namespace statewalk::prompt
