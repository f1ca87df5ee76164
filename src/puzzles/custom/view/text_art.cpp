#include "puzzles/custom/view/text_art.h"

#include "model/storyboard.h"
#include "puzzles/custom/view/tween.h"
#include "terminal/escapes.h"
#include "text/strings.h"

#include <QString>

#include <algorithm>

namespace statewalk::custom {
namespace {

constexpr int artColumns = 68;
constexpr int artRows = 13;

using ArtLines = std::vector<QString>;

void writeAt(QString& line, int column, const QString& text) {
    column = std::max(0, column);
    line = line.leftJustified(column + text.size()).replace(column, text.size(), text);
}

QString labelText(const Shape& shape) {
    return QString::fromStdString(shape.label).left(artColumns).simplified();
}

/// One row of a shape that is `width` characters wide.
QString sliceOf(const Shape& shape, int width, bool isTop, bool isBottom) {
    const auto between = [&](char left, char middle, char right) {
        return QChar(left) + QString(std::max(0, width - 2), QChar(middle)) + QChar(right);
    };
    if (shape.colour == Colour::Water) return QString(width, '~');
    switch (shape.form) {
    case Form::Cup: return between('|', isBottom ? '_' : '\0', '|');
    case Form::Boat: return between('\\', '_', '/');
    case Form::Oval: return between('(', ' ', ')');
    case Form::Person:
        return isTop && !isBottom ? QString(width / 2, QChar()) + 'o' : between('/', ' ', '\\');
    case Form::Box:
        if (width < 3) return QString(width, '|');
        return shape.label.empty() ? QString(width, '#') : between('[', ' ', ']');
    default: return {};
    }
}

/// A character is about twice as high as it is wide. A null character lets what is behind show.
ArtLines shapesAsLines(const Drawing& drawing, const Area& frame) {
    const double down = std::min(artRows / frame.size.y, artColumns / frame.size.x / 2);
    const auto columnOf = [&](double x) { return qRound((x - frame.corner.x) * down * 2); };
    const auto rowOf = [&](double y) { return qRound((y - frame.corner.y) * down); };
    const int rows = std::max(1, rowOf(farCorner(frame).y));
    ArtLines lines(rows, QString(artColumns, ' '));
    const auto put = [&](int row, int column, const QString& text) {
        for (const QChar letter : text) {
            if (!letter.isNull() && row >= 0 && row < rows && column >= 0 && column < artColumns)
                lines[row][column] = letter;
            ++column;
        }
    };
    for (const Shape& shape : drawing) {
        const Area area = shape.area();
        if (shape.form == Form::Line)
            for (int dot = 0; dot <= artColumns; ++dot) {
                const Point at = shape.centre + shape.size * (dot * 1.0 / artColumns - 0.5);
                put(rowOf(at.y), columnOf(at.x), ".");
            }
        if (shape.opacity < 0.5 || area.size.x * area.size.y == 0) continue;
        const int left = columnOf(area.corner.x);
        const int width = std::max(1, columnOf(farCorner(area).x) - left);
        const int top = std::min(rowOf(area.corner.y), rows - 1);
        const int bottom = std::max(top, rowOf(farCorner(area).y) - 1);
        for (int row = top; row <= bottom; ++row)
            put(row, left, sliceOf(shape, width, row == top, row == bottom));
        const QString label = labelText(shape);
        put((top + bottom + 1) / 2, left + (width - static_cast<int>(label.size())) / 2, label);
    }
    return lines;
}

/// A term's tiles stand in rows already, so each row becomes a line.
ArtLines tilesAsLines(const Drawing& drawing) {
    std::map<int, QString> rows;
    for (const Shape& shape : drawing) {
        if (shape.form == Form::Tray) continue;
        const QString text = shape.colour == Colour::Brown
                                 ? QString(qRound(shape.size.x * 4) - 1, '=')
                                 : labelText(shape);
        writeAt(rows[qRound(shape.centre.y * 4)],
                qRound(shape.centre.x * 4 - static_cast<double>(text.size()) / 2), text);
    }
    ArtLines lines;
    lines.reserve(rows.size());
    for (const auto& [height, line] : rows)
        lines.push_back(line);
    return lines;
}

std::string harmlessLine(QString line) {
    while (line.endsWith(' '))
        line.chop(1);
    return vt::harmless(line.toStdString());
}

class ShapeStoryboard final : public Storyboard {
public:
    ShapeStoryboard(PuzzlePtr puzzle, std::shared_ptr<const Illustrator> illustrator)
        : puzzle_(std::move(puzzle)), illustrator_(std::move(illustrator)) {}

    [[nodiscard]] std::string draw(State state) const override {
        return frameOf(*illustrator_->drawingOf(state), puzzle_->writeState(state));
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        constexpr int count = 10;
        const auto from = illustrator_->drawingOf(before);
        const auto to = illustrator_->drawingOf(step.state);
        std::vector<std::string> all;
        all.reserve(count);
        for (int index = 1; index < count; ++index)
            all.push_back(frameOf(
                tween(*from, *to, index * 1.0 / count, illustrator_->frameForMoves().corner.y),
                puzzle_->writeMove(step.move)));
        all.push_back(draw(step.state));
        return all;
    }

    [[nodiscard]] std::string banner() const override { return "\n\n"; }

private:
    [[nodiscard]] std::string frameOf(const Drawing& drawing, const std::string& caption) const {
        ArtLines lines =
            shapesAsLines(drawing, united(illustrator_->frameForMoves(), boundsOf(drawing)));
        lines.resize(artRows + 1);
        lines.push_back(QString::fromStdString(caption).left(artColumns));
        std::string bytes;
        for (int row = 6; const QString& line : lines)
            bytes.append(vt::moveTo(row++, 7))
                .append(harmlessLine(line))
                .append(vt::eraseRestOfLine);
        return bytes;
    }

    PuzzlePtr puzzle_;
    std::shared_ptr<const Illustrator> illustrator_;
};

} // namespace

std::string textArt(const Illustrator& illustrator, State state, const std::string& text) {
    const auto drawing = illustrator.drawingOf(state);
    const ArtLines lines =
        illustrator.usesDraw()
            ? shapesAsLines(*drawing, united(illustrator.frame(), boundsOf(*drawing)))
            : tilesAsLines(*drawing);
    // A single row of tiles would only repeat the text.
    if (drawing->empty() || lines.size() < 2) return text + '\n';
    return join(lines, "\n", harmlessLine) + "\n\n" + text + '\n';
}

std::unique_ptr<Storyboard> makeShapeStoryboard(PuzzlePtr puzzle,
                                                std::shared_ptr<const Illustrator> illustrator) {
    return std::make_unique<ShapeStoryboard>(std::move(puzzle), std::move(illustrator));
}

} // namespace statewalk::custom
