#include "model/direction_words.h"
#include "model/move_list.h"
#include "puzzles/tiles/formats/notation.h"
#include "text/message.h"

namespace statewalk::tiles {
namespace {

bool takeDirections(Scanner& scanner, std::vector<Move>& moves) {
    Scanner ahead = scanner;
    ahead.skip({"move"});
    const std::vector<Move> found = directionsIn(ahead.take());
    if (found.empty()) return false;
    moves.insert(moves.end(), found.begin(), found.end());
    ahead.skip({"->", "-"});
    scanner = ahead;
    return true;
}

} // namespace

std::vector<Move> readDirections(std::string_view text) {
    return readMoveList(
        text,
        {.take = takeDirections,
         .isTitle = isTitleOfDirections,
         .advice = say("Write where the gap goes: left, up, right or down, or L, U, R or D.")});
}

} // namespace statewalk::tiles
