#include "prompt/captions.h"

#include "terminal/escapes.h"
#include "text/message.h"

namespace statewalk::prompt {
namespace {
constexpr int listRow = 2;
constexpr int listRows = 3;
constexpr int invitationRow = 22;
constexpr std::string_view invitation = "Hit ENTER to step solver.";
} // namespace

std::string fittedMoveList(const Puzzle& puzzle, const Path& path) {
    constexpr std::size_t room = listRows * vt::screenColumns;
    const std::string ending = ",...] " + say("%1 in all", sayMoves(path.length()));
    std::string list = "[";
    std::size_t cut = list.size(); // after the last whole move that leaves room for the ending
    for (int i = 0; i < path.length() && list.size() < room; ++i) {
        const std::string alone =
            puzzle.writeMoves({.steps = {path.steps[i]}}); // quoted if need be
        list.append(i > 0 ? "," : "").append(alone, 1, alone.size() - 2);
        if (list.size() + ending.size() <= room) cut = list.size();
    }
    return list.size() < room ? list + ']' : list.substr(0, cut) + ending;
}

std::string drawCaptions(const std::string& moveList) {
    return vt::moveTo(listRow, 1) + moveList + vt::moveTo(invitationRow, 1).append(invitation);
}

std::string eraseMoveList() {
    std::string bytes;
    for (int row = listRow; row < listRow + listRows; ++row)
        bytes += vt::moveTo(row, 1) + vt::eraseRestOfLine;
    return bytes;
}

std::string parkCursor() {
    return vt::moveTo(invitationRow, static_cast<int>(invitation.size()) + 1);
}

} // namespace statewalk::prompt
