#include "model/stage.h"
#include "model/storyboard.h"
#include "puzzles/catalog.h"
#include "puzzles/queens/view/shapes.h"
#include "support/reference.h"
#include "terminal/terminal.h"
#include "text/input_error.h"

#include <numeric>

using namespace statewalk;

namespace {

const Checkpoint unlimited = [](std::uint64_t, std::uint64_t) {};

PuzzlePtr board(int size, const std::string& start = {}) {
    return makePuzzle(
        {.kind = "queens", .start = start, .options = {{"size", std::to_string(size)}}});
}

/// Tries every order of the rows, which shares nothing with the backtracker.
std::vector<std::string> solutionsByBruteForce(int size) {
    std::vector<int> rows(size);
    std::iota(rows.begin(), rows.end(), 1);
    std::vector<std::string> solutions;
    for (bool more = true; more; more = std::ranges::next_permutation(rows).found) {
        bool safe = true;
        std::string text;
        for (int right = 0; right < size; ++right) {
            text += (right == 0 ? "[" : ",") + std::to_string(rows[right]);
            for (int left = 0; left < right; ++left)
                safe = safe && std::abs(rows[left] - rows[right]) != right - left;
        }
        if (safe) solutions.push_back(text + ']');
    }
    return solutions;
}

std::vector<std::string> solutionsInTurn(const Puzzle& puzzle) {
    std::vector<std::string> solutions;
    for (auto path = puzzle.nextSolution({}, {}); path; path = puzzle.nextSolution(path->end(), {}))
        solutions.push_back(puzzle.writeState(path->end()));
    return solutions;
}

Path solutionOf(const Puzzle& puzzle) {
    return puzzle.recipe(unlimited).value_or(DirectSolution{}).path;
}

QString complaint(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "It was accepted.";
}

} // namespace

class QueensTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndCountsWhatBruteForceFinds() {
        for (int size = 1; size <= 8; ++size)
            for (int first = 0; first <= size; ++first) {
                const std::string prefix = first == 0 ? "[" : "[" + std::to_string(first);
                std::vector<std::string> expected = solutionsByBruteForce(size);
                std::erase_if(expected,
                              [&](const auto& text) { return !text.starts_with(prefix); });
                const PuzzlePtr puzzle = board(size, prefix + ']');
                QCOMPARE(solutionsInTurn(*puzzle), expected);
                QCOMPARE(puzzle->countSolutions(unlimited), expected.size());
                QCOMPARE(puzzle->recipe(unlimited).value_or(DirectSolution{}).impossible,
                         expected.empty());
                if (first == 0) QCOMPARE(puzzle->obstacle().has_value(), expected.empty());
            }
    }

    void countsAsTheReferenceDoes() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : testing::referenceRows("queens.tsv"))
            QCOMPARE(board(std::stoi(row[0]))->countSolutions(unlimited), std::stoull(row[1]));
    }

    void longWorkCanBeStopped() {
        const Checkpoint spent = [](std::uint64_t, std::uint64_t) {
            throw std::range_error("spent");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, (void)board(24)->countSolutions(spent));
        std::stop_source source;
        source.request_stop();
        QVERIFY(!board(22)->nextSolution({}, source.get_token()));
    }

    void estimatesTheStatesOfLargeBoards() {
        QCOMPARE(board(8)->stateCount(), 2057);
        QVERIFY(std::abs(board(14)->stateCount() / 27'358'553 - 1) < 0.1);
    }

    void everySizeIsSolvedAndFitsTheTerminal() {
        for (int size = 4; size <= 24; ++size) {
            const PuzzlePtr puzzle = board(size);
            const Path path = solutionOf(*puzzle);
            QCOMPARE(path.length(), size);
            const auto storyboard = puzzle->storyboard();
            vt::Terminal played;
            played.feed(storyboard->draw(path.start));
            for (int i = 0; i < size; ++i)
                for (const std::string& frame :
                     storyboard->frames(path.stateAfter(i), path.steps[i]))
                    played.feed(frame);
            vt::Terminal drawn;
            drawn.feed(storyboard->draw(path.end()));
            QVERIFY(played.screen().cells() == drawn.screen().cells());
            for (const int row : {0, 1, 2, 3, 21, 22, 23})
                QVERIFY(drawn.screen().cells()[row] == vt::Screen::Row{});
        }
    }

    void backtrackingLiftsQueensBeforeItDropsOne() {
        const auto stage = board(4)->stage();
        const auto queensAt = [&](double fraction) {
            Picture picture =
                stage->picture({board(4, "[1,4,2]")->start(), board(4, "[2]")->start(), fraction});
            std::erase_if(picture.sprites,
                          [](const Sprite& sprite) { return sprite.shape != queens::queenShape; });
            return picture.sprites;
        };
        QCOMPARE(queensAt(0.4).size(), 3U);
        QVERIFY(queensAt(0.4)[0].centre.y < queensAt(0)[0].centre.y &&
                queensAt(0.4)[0].opacity < 1);
        QCOMPARE(queensAt(0.6).size(), 1U);
        QVERIFY(queensAt(0.6)[0].centre.y < queensAt(1)[0].centre.y &&
                queensAt(0.6)[0].opacity < 1);
    }

    void readsWhatPeopleType() {
        for (const char* text :
             {"2 4 1", "241", "(2, 4, 1)", "Qs = [2,4,1].", "2;4;1;;\r\n", "2\t4\t1",
              "\357\273\2778 queens\r\n2\r\n4\r\n1 % so far\r\n", "Start: 2/4/1"})
            QCOMPARE(board(8, text)->setup().start, "[2,4,1]");
        for (const char* text :
             {"[place(2),place(4),place(1)]", "2 4 1", "(2,4,1)", "Row 2, ROW 4, row 1",
              "My answer\n1. place(2)\n2. place(4)\n3. place(1)", "1) 2\n2) 4\n3) 1"})
            QCOMPARE(board(8)->readMoves(text), (std::vector<Move>{1, 3, 0}));
        QCOMPARE(board(4)->textPicture(board(4, "24")->start()),
                 ". . . .\nQ . . .\n. . . .\n. Q . .\n");
    }

    void refusesWithTheCause() {
        const std::vector<std::pair<Setup, const char*>> faults{
            {{"queens", "[2,4,2]"},
             "Character 6: The queens in columns 1 and 3 would attack each other along row 2"},
            {{"queens", "[1,4,3]"}, "columns 1 and 3 (rows 1 and 3)"},
            {{"queens", "[0,2]"}, "counted from 1"},
            {{"queens", "[10]"}, "on a board of size 8"},
            {{"queens", "[2,,4]"}, "A row is missing"},
            {{"queens", "[2,-4]"}, "is not a row"},
            {{"queens", "[[2],[4]]"}, "2 lists"},
            {{"queens", "1 3 5 7 9 2 4 6 8"}, "larger size"},
            {{"queens", "", "[1]"}, "no goal"},
            {{"queens", "", "", {{"size", "25"}}}, "limit is 24"},
            {{"queens", "", "", {{"size", "4x5"}}}, "square board"}};
        for (const auto& fault : faults) {
            const QString message = complaint([&] { makePuzzle(fault.first); });
            QVERIFY2(message.contains(fault.second), qPrintable(message));
        }
        QVERIFY(complaint([] { (void)board(4)->readMoves("place(5)"); }).contains("size 4"));
    }
};

QTEST_APPLESS_MAIN(QueensTest)
#include "queens_test.moc"
