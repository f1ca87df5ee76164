#include "print/own_problem_pages.h"

#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "print/figure.h"
#include "print/table_painter.h"
#include "text/strings.h"

#include <map>
#include <span>

namespace statewalk::print {
namespace {

constexpr int gapAbove = 30;
constexpr int answerLineHeight = 85;

std::string sayEnds(const Exercise& exercise) {
    const Puzzle& puzzle = *exercise.puzzle;
    const std::string start = puzzle.writeState(puzzle.start());
    if (exercise.table && exercise.search.rules.ignoresGoal) return say("From %1", start);
    if (puzzle.goalStates().empty()) return say("Start: %1", start);
    return say("From %1 to %2", start, puzzle.sayGoals());
}

void addProblemPicture(Pages& pages, const std::vector<Exercise>& exercises, int mapHeight) {
    constexpr int boardHeight = 300;
    constexpr int statesOfSmallMap = 12;
    const Puzzle& puzzle = *exercises.front().puzzle;
    std::string heuristic;
    for (const Exercise& exercise : exercises)
        if (heuristic.empty()) heuristic = exercise.heuristic.value_or("");
    const bool onMap = puzzle.stage()->showsEveryState();
    std::vector<State> states{puzzle.start()};
    if (!onMap && puzzle.hasOneGoal()) states.push_back(puzzle.goal());

    const Point shape = plainPicture(puzzle, puzzle.start(), heuristic).size;
    const int room = Pages::width / static_cast<int>(states.size());
    if (puzzle.stateCount() > statesOfSmallMap) mapHeight = mapHeight * 9 / 5;
    const QSizeF size =
        QSizeF(shape.x, shape.y).scaled(room, onMap ? mapHeight : boardHeight, Qt::KeepAspectRatio);
    QRect area = pages.take(qRound(size.height()));
    area.setWidth(room);
    for (const State state : states) {
        paintPicture(pages.painter(), plainPicture(puzzle, state, heuristic), area);
        area.translate(room, 0);
    }
    const std::string ends = sayEnds(exercises.front());
    pages.write(pages.take(Pages::heightOf(ends) + 12), ends, Pages::Type::Plain, Qt::AlignHCenter);
}

/// Several short lines run on as one paragraph, to leave room for the tables.
void addSmallPrint(Pages& pages, std::span<const std::string> lines) {
    constexpr std::size_t linesInAParagraph = 12;
    constexpr int smallerRoom = Pages::width * 5 / 4;
    while (!lines.empty()) {
        const auto some = lines.first(std::min(lines.size(), linesInAParagraph));
        const std::string text = join(some, "  •  ");
        pages.write(pages.take(Pages::heightOf(text, smallerRoom) * 4 / 5 + 8), text,
                    Pages::Type::Small);
        lines = lines.subspan(some.size());
    }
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

} // namespace

void addOwnProblem(Pages& pages, const Worksheet& sheet, std::size_t variant) {
    const std::vector<Exercise>& exercises = sheet.variants[variant];
    addProblemPicture(pages, exercises, 580);
    addSmallPrint(pages, sheet.successors[variant]);
    for (int number = 1; const Exercise& exercise : exercises) {
        const int lines = static_cast<int>(exercise.blanks.size());
        addQuestion(pages, number++, exercise.question,
                    heightOfTable(exercise.blankTable, 90) + lines * answerLineHeight +
                        Pages::lineHeight);
        for (const std::string& line : exercise.given)
            pages.addParagraph(line);
        if (exercise.blankTable)
            addTable(pages, withRoomToWrite(*exercise.blankTable, *exercise.puzzle),
                     Filling::Blank);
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
