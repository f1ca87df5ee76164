// An input is a class's answer form. Its rows may name the file map.csv, which holds a graph.

#include "fuzz/properties.h"
#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"

#include <QFileInfo>

#include <algorithm>

void statewalk::fuzz::tryInput(std::string_view bytes) {
    // The names are hard to tell apart in a list.
    constexpr std::string_view map = "node,h\nS,3\nA,2\nAB,2\nB,1\nSt. É,1\n12,1\nG,0\n\n"
                                     "from,to,cost\nS,A,1\nS,B,2\nA,AB,1\nA,St. É,2.5\nB,12,1\n"
                                     "AB,G,4\n12,G,1\n";
    static const QString folder = QFileInfo(temporaryFile("map.csv", map)).path();
    auto answers = unlessRefused([&] { return readAnswerSheet(bytes, folder); });
    if (!answers) return;

    // Marking searches, which must not take the fuzzer's time.
    constexpr std::size_t mostMarked = 3;
    answers->resize(std::min(answers->size(), mostMarked));
    const Table marks = mark(*answers, {.nodes = 100, .seconds = 0.1, .threads = 1});
    expect(marks.rows.size() == answers->size(), "every answer gets a mark");
    std::ranges::for_each(marks.notes, expectPrintable);
    for (const std::vector<Cell>& row : marks.rows)
        for (const Cell& cell : row)
            expectPrintable(cell.text);
}
