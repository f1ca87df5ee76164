#include "print/worksheet_pdf.h"

#include "lessons/worksheet/printed_rules.h"
#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include "print/figure.h"
#include "print/own_problem_pages.h"
#include "text/strings.h"

#include <array>

namespace statewalk::print {
namespace {

using enum Pages::Type;
constexpr int numberWidth = 105;
constexpr int spacing = 40;
constexpr int blankHeight = 85;

std::string footerOf(const Worksheet& sheet) {
    return say("Statewalk, sheet number %1", std::to_string(sheet.order.seed));
}

/// A map shows its own goal, and needs more room than a board.
QSize boardSizeFor(const Puzzle& puzzle) {
    const Point shape = plainPicture(puzzle, puzzle.start()).size;
    const QSize room = puzzle.stage()->showsEveryState() ? QSize(1180, 860)
                       : puzzle.hasOneGoal()             ? QSize(460, 280)
                                                         : QSize(460, 460);
    return QSizeF(shape.x, shape.y).scaled(room, Qt::KeepAspectRatio).toSize();
}

/// Returns where the next thing may begin.
int drawBoard(Pages& pages, const QRect& area, const Exercise& exercise, State state,
              const std::string& caption) {
    paintPicture(pages.painter(), plainPicture(*exercise.puzzle, state, exercise.heuristic), area);
    pages.write({area.bottomLeft() + QPoint(0, 6), QSize(area.width(), Pages::lineHeight)}, caption,
                Small, Qt::AlignHCenter);
    return area.right() + spacing;
}

void drawExercise(Pages& pages, int number, const Exercise& exercise) {
    const Puzzle& puzzle = *exercise.puzzle;
    const QSize board = boardSizeFor(puzzle);
    const bool onMap = puzzle.stage()->showsEveryState();
    const bool showsGoal = puzzle.hasOneGoal() && !onMap;
    const int room = Pages::width - numberWidth - (showsGoal ? 2 : 1) * (board.width() + spacing);
    const int questionHeight = Pages::heightOf(exercise.question, room);
    const int answerHeight = static_cast<int>(exercise.blanks.size()) * blankHeight;
    const QRect strip =
        pages
            .take(std::max(board.height() + Pages::lineHeight, questionHeight + answerHeight) +
                  2 * spacing)
            .adjusted(0, spacing, 0, 0);

    pages.write(strip, writeNumber(number) + '.', Strong);
    int left = drawBoard(
        pages, {QPoint(strip.left() + numberWidth, strip.top()), board}, exercise, puzzle.start(),
        onMap ? say("From %1 to %2", puzzle.writeState(puzzle.start()), puzzle.sayGoals())
              : say("Start"));
    if (showsGoal)
        left = drawBoard(pages, {QPoint(left, strip.top()), board}, exercise, puzzle.goal(),
                         say("Goal"));
    pages.write({left, strip.top(), room, questionHeight}, exercise.question);
    for (int top = strip.top() + questionHeight; const std::string& label : exercise.blanks) {
        pages.drawBlank({left, top, room, blankHeight}, label);
        top += blankHeight;
    }
    for (const std::string& line : exercise.given)
        pages.addParagraph(line);
}

void drawHeading(Pages& pages, const std::string& title, const std::string& aside) {
    const QRect strip = pages.take(100);
    pages.write(strip, title, Title);
    pages.write(strip.adjusted(0, 20, 0, 0), aside, Strong, Qt::AlignRight);
}

void drawAnswer(Pages& pages, int number, const Exercise& exercise) {
    constexpr QSize boardRoom(260, 170);
    constexpr int indent = numberWidth + boardRoom.width() + spacing;
    const Puzzle& puzzle = *exercise.puzzle;
    std::vector<std::string> lines = exercise.answer;
    lines.insert(lines.begin(), say("Start: %1", puzzle.writeState(puzzle.start())));
    int height = 0;
    for (const std::string& line : lines)
        height += Pages::heightOf(line, Pages::width - indent);

    const QRect strip = pages.take(std::max(height, boardRoom.height()) + spacing);
    pages.write(strip, writeNumber(number) + '.', Strong);
    paintPicture(pages.painter(), plainPicture(puzzle, puzzle.start()),
                 QRect(strip.topLeft() + QPoint(numberWidth, 0), boardRoom));
    for (QRect rest = strip.adjusted(indent, 0, 0, 0); const std::string& line : lines) {
        pages.write(rest, line);
        rest.setTop(rest.top() + Pages::heightOf(line, rest.width()));
    }
}

std::string titleOf(const Worksheet& sheet) {
    return say("Worksheet: %1", titleOnPaper(*sheet.order.puzzle));
}

/// `variant` is counted from 0.
void drawVariant(Pages& pages, const Worksheet& sheet, std::size_t variant,
                 const Progress& progress) {
    const std::string name = say("Variant %1", variant + 1);
    const bool allAlike = sheet.order.starts == Starts::Own;
    pages.startPage(allAlike ? "Statewalk" : name + " · " + footerOf(sheet));
    drawHeading(pages, titleOf(sheet), allAlike ? "" : name);
    pages.drawBlank(pages.take(blankHeight + spacing).adjusted(0, 0, -Pages::width / 3, -spacing),
                    say("Name:"));
    const double done = static_cast<double>(variant) / sheet.variants.size();
    progress.report(done);
    if (sheet.order.starts != Starts::Drawn) return addOwnProblem(pages, sheet, variant);
    for (const std::string& instruction : sheet.instructions)
        pages.addParagraph(instruction);
    pages.addProgram(programOnPaper(*sheet.order.puzzle));
    for (int number = 1; const Exercise& exercise : sheet.variants[variant]) {
        drawExercise(pages, number++, exercise);
        progress.report(done);
    }
}

/// Each variant has a page of its own, which can be handed back to its pupil.
void drawKeyToOwnProblem(Pages& pages, const Worksheet& sheet, const std::string& title,
                         const Progress& progress) {
    const bool allAlike = sheet.order.starts == Starts::Own;
    for (std::size_t variant = 0; variant < (allAlike ? 1 : sheet.variants.size()); ++variant) {
        const std::string name = say("Variant %1", variant + 1);
        pages.startPage(allAlike ? title : join(std::array{title, name, footerOf(sheet)}, " · "));
        drawHeading(pages, title, allAlike ? "" : name);
        addKeyToOwnProblem(pages, sheet, variant);
        progress.report(static_cast<double>(variant) / sheet.variants.size());
    }
}

} // namespace

QByteArray worksheetPdf(const Worksheet& sheet, Paper paper, const Progress& progress) {
    const OnPaper inBlackLines;
    Pages pages(paper, titleOf(sheet));
    for (std::size_t variant = 0; variant < sheet.variants.size(); ++variant)
        drawVariant(pages, sheet, variant, progress);
    return pages.finish();
}

QImage firstPageOf(const Worksheet& sheet, Paper paper, const Progress& progress) {
    const OnPaper inBlackLines;
    QImage image;
    Pages pages(paper, image);
    drawVariant(pages, sheet, 0, progress);
    pages.finish();
    return image;
}

QByteArray keyPdf(const Worksheet& sheet, Paper paper, const Progress& progress) {
    const OnPaper inBlackLines;
    const Puzzle& puzzle = *sheet.order.puzzle;
    const std::string title = say("Answer key: %1", titleOnPaper(*sheet.order.puzzle));
    Pages pages(paper, title);
    if (sheet.order.starts != Starts::Drawn) {
        drawKeyToOwnProblem(pages, sheet, title, progress);
        return pages.finish();
    }
    pages.startPage(title + " · " + footerOf(sheet));
    drawHeading(pages, title, say("%1 from the goal", sayMoves(sheet.order.depth)));
    if (puzzle.hasOneGoal()) pages.addParagraph(say("Goal: %1", puzzle.writeState(puzzle.goal())));
    pages.addParagraph(puzzle.explainMoves());
    for (int variant = 1; const std::vector<Exercise>& exercises : sheet.variants) {
        pages.keepTogether(600);
        pages.write(pages.take(110).adjusted(0, spacing, 0, 0), say("Variant %1", variant++),
                    Strong);
        for (int number = 1; const Exercise& exercise : exercises) {
            drawAnswer(pages, number++, exercise);
            progress.report((variant - 2.0) / sheet.variants.size());
        }
    }
    return pages.finish();
}

} // namespace statewalk::print
