#include "puzzles/catalog.h"
#include "report.h"
#include "search/count.h"

namespace statewalk::benchmark {

void measureQueens() {
    const auto board = [](int size) {
        return makePuzzle({.kind = "queens", .options = {{"size", std::to_string(size)}}});
    };
    const double counting = millisecondsFor([&] {
        if (countShortest(*board(14)).solutions != 365'596U) qFatal("the queens were miscounted");
    });
    report("Counting the solutions of 14 queens, on one thread", counting, 1000, "ms");

    double slowest = 0;
    for (int size = 4; size <= 24; ++size)
        slowest = std::max(slowest, millisecondsFor([&] {
                               if (!solve(*board(size)).solved()) qFatal("no queens were placed");
                           }));
    report("A first solution for the queens, at the slowest size up to 24", slowest, 100, "ms");
}

} // namespace statewalk::benchmark
