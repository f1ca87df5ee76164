#include "print/own_problem_pages.h"

#include "lessons/worksheet/printed_rules.h"
#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "print/figure.h"
#include "print/table_painter.h"
#include "text/strings.h"

#include <algorithm>
#include <map>
#include <span>

namespace statewalk::print {
namespace {

constexpr int gapAbove = 30;
constexpr int answerLineHeight = 85;

bool hasNoGoal(const Exercise& exercise) {
    return exercise.table && exercise.search.rules.ignoresGoal;
}

std::string sayEnds(const Exercise& exercise) {
    const Puzzle& puzzle = *exercise.puzzle;
    const std::string start = puzzle.writeState(puzzle.start());
    if (hasNoGoal(exercise)) return say("From %1", start);
    if (puzzle.goalStates().empty()) return say("Start: %1", start);
    return say("From %1 to %2", start, puzzle.sayGoals());
}

bool isLargeMap(const Puzzle& puzzle) {
    constexpr int statesOfSmallMap = 12;
    return puzzle.stage()->showsEveryState() && puzzle.stateCount() > statesOfSmallMap;
}

void addProblemPicture(Pages& pages, const std::vector<Exercise>& exercises, int mapHeight) {
    constexpr int boardHeight = 300;
    const Puzzle& puzzle = *exercises.front().puzzle;
    std::string heuristic;
    for (const Exercise& exercise : exercises)
        if (heuristic.empty()) heuristic = exercise.heuristic.value_or("");
    const bool onMap = puzzle.stage()->showsEveryState();
    std::vector<State> states{puzzle.start()};
    if (!onMap && puzzle.hasOneGoal()) states.push_back(puzzle.goal());

    const Point shape = plainPicture(puzzle, puzzle.start(), heuristic).size;
    const int room = Pages::width / static_cast<int>(states.size());
    if (isLargeMap(puzzle)) mapHeight = mapHeight * 9 / 5;
    const QSizeF size =
        QSizeF(shape.x, shape.y).scaled(room, onMap ? mapHeight : boardHeight, Qt::KeepAspectRatio);
    QRect area = pages.take(qRound(size.height()));
    area.setWidth(room);
    for (const State state : states) {
        const Picture picture = plainPicture(puzzle, state, heuristic);
        const bool goalless = std::ranges::all_of(exercises, hasNoGoal);
        paintPicture(pages.painter(), goalless ? withoutGoalTags(picture) : picture, area);
        area.translate(room, 0);
    }
    const std::string ends = sayEnds(exercises.front());
    pages.write(pages.take(Pages::heightOf(ends) + 12), ends, Pages::Type::Plain, Qt::AlignHCenter);
}

int heightOfSmallPrint(const std::string& text) {
    constexpr int smallerRoom = Pages::width * 4 / 3;
    return Pages::heightOf(text, smallerRoom) * 7 / 10 + 12;
}

void addSmallPrint(Pages& pages, const std::vector<std::string>& paragraphs) {
    for (const std::string& text : paragraphs)
        pages.write(pages.take(heightOfSmallPrint(text)), text, Pages::Type::Small);
}

/// Several short lines run on as one paragraph, to leave room for the tables.
std::vector<std::string> runTogether(std::span<const std::string> lines) {
    constexpr std::size_t linesInAParagraph = 12;
    std::vector<std::string> paragraphs;
    while (!lines.empty()) {
        const auto some = lines.first(std::min(lines.size(), linesInAParagraph));
        paragraphs.push_back(join(some, "  •  "));
        lines = lines.subspan(some.size());
    }
    return paragraphs;
}

/// A painter shares out the width by the cells' contents. A blank table's columns must be wide
/// enough to write in, and must not depend on the answer.
WrittenTable withRoomToWrite(WrittenTable table, const Puzzle& puzzle) {
    const std::size_t name = std::max<std::size_t>(4, puzzle.writeState(puzzle.start()).size());
    const std::map<std::string, std::size_t> letters{{"node", name},
                                                     {"previous", name},
                                                     {"path", 3 * name},
                                                     {"explored", 3 * name},
                                                     {"frontier", 15 * name}};
    for (WrittenTable::Row& row : table.rows) {
        for (std::size_t i = 0; const WrittenTable::Column& column : table.columns) {
            const std::size_t count = letters.contains(column.key) ? letters.at(column.key) : 4;
            if (!column.given) row[i] = {{std::string(count, 'n')}};
            ++i;
        }
        // Whole boards need higher rows than names do.
        if (!puzzle.statesHaveNames()) row.front().push_back({"\u2028\u2028"});
    }
    return table;
}

void addQuestion(Pages& pages, int number, const std::string& question, int heightBelow) {
    const std::string text = say("%1. %2", number, question);
    const int height = Pages::heightOf(text, Pages::width * 9 / 10) + 12;
    pages.keepTogether(gapAbove + height + heightBelow);
    pages.write(pages.take(gapAbove + height).adjusted(0, gapAbove, 0, 0), text,
                Pages::Type::Strong);
}

/// Roughly, so that a table that fits on one page is not broken across two.
int heightOfTable(const std::optional<WrittenTable>& table, int rowHeight) {
    constexpr int most = 1500;
    return table ? std::min(static_cast<int>(table->rows.size() + 1) * rowHeight, most) : 0;
}

/// Every blank row is as high as the key's highest, so that none gives its answer away.
int rowHeightFor(const Exercise& exercise) {
    constexpr double most = 330;
    if (!exercise.table) return 0;
    const TablePainter key = painterForPage(*exercise.table);
    double highest = 0;
    for (int row = 0; row < std::ssize(exercise.table->rows); ++row)
        highest = std::max(highest, key.heightOf(row));
    return static_cast<int>(std::min(highest, most));
}

/// Of all that stands under a question.
int heightOfAnswer(const Exercise& exercise, int rowHeight) {
    int height = static_cast<int>(exercise.blanks.size()) * answerLineHeight;
    for (const std::string& line : exercise.given)
        height += Pages::heightOf(line) + 12;
    if (!exercise.blankTable) return height;
    const WrittenTable table = withRoomToWrite(*exercise.blankTable, *exercise.puzzle);
    TablePainter painter = painterForPage(table, Filling::Blank);
    painter.setBlankRowHeight(rowHeight);
    return height + static_cast<int>(painter.height()) + Pages::lineHeight / 3;
}

/// The heights of the map, and of the rows of the first table.
struct FirstPage {
    int map = 0;
    int row = 0;
};

/// To keep the first exercise on the map's page, the map shrinks, and then the rows do.
FirstPage planFirstPage(const Exercise& first, int room) {
    constexpr int usualMap = 580;
    constexpr int smallestMap = 380;
    constexpr int lowestRow = 115; // about three printed lines
    const int wanted = rowHeightFor(first);
    room -= Pages::heightOf(sayEnds(first)) + gapAbove +
            Pages::heightOf(first.question, Pages::width * 9 / 10) + 30;
    for (int row = wanted; row >= std::min(wanted, lowestRow); row -= 4) {
        int map = room - heightOfAnswer(first, row);
        if (isLargeMap(*first.puzzle)) map = map * 5 / 9;
        if (map >= smallestMap) return {std::min(map, usualMap), row};
    }
    return {usualMap, wanted};
}

} // namespace

void addOwnProblem(Pages& pages, const Worksheet& sheet, std::size_t variant) {
    constexpr int mostKeptTogether = 2300;
    const std::vector<Exercise>& exercises = sheet.variants[variant];
    addSmallPrint(pages, sheet.instructions);
    pages.addProgram(programOnPaper(*sheet.order.puzzle));
    const std::vector<std::string> successors = runTogether(sheet.successors[variant]);
    int room = pages.roomLeft();
    for (const std::string& text : successors)
        room -= heightOfSmallPrint(text);
    const FirstPage plan = planFirstPage(exercises.front(), room);
    addProblemPicture(pages, exercises, plan.map);
    addSmallPrint(pages, successors);
    for (int number = 1; const Exercise& exercise : exercises) {
        const int rowHeight = number == 1 ? plan.row : rowHeightFor(exercise);
        const int height = heightOfAnswer(exercise, rowHeight);
        // A table that must be broken anyway may as well begin here.
        addQuestion(pages, number++, exercise.question,
                    height <= mostKeptTogether ? height : 3 * rowHeight + answerLineHeight);
        for (const std::string& line : exercise.given)
            pages.addParagraph(line);
        if (const auto& blank = exercise.blankTable)
            addTable(pages, withRoomToWrite(*blank, *exercise.puzzle), Filling::Blank, rowHeight);
        for (const std::string& label : exercise.blanks)
            pages.drawBlank(pages.take(answerLineHeight), label);
    }
}

void addKeyToOwnProblem(Pages& pages, const Worksheet& sheet, std::size_t variant) {
    const std::vector<Exercise>& exercises = sheet.variants[variant];
    addProblemPicture(pages, exercises, 540);
    for (int number = 1; const Exercise& exercise : exercises) {
        addQuestion(pages, number++, exercise.question,
                    heightOfTable(exercise.table, 60) + 2 * Pages::lineHeight);
        if (exercise.table)
            addTable(pages, *exercise.table);
        else
            for (const std::string& line : exercise.answer)
                pages.addParagraph(line);
    }
}

} // namespace statewalk::print
