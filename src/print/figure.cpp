#include "print/figure.h"

#include "files/read_file.h"
#include "files/write_file.h"
#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include "text/input_error.h"
#include "text/message.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>

namespace statewalk::print {
namespace {

constexpr double sharpness = 2; // pixels for each of a figure's units

void paintOnBackground(const Figure& figure, QPainter& painter) {
    painter.scale(sharpness, sharpness);
    painter.fillRect(QRectF({}, figure.size), theme().card);
    figure.paint(painter);
}

void writeFigureAsPdf(const Figure& figure, QIODevice& device) {
    constexpr int unitsInAnInch = 96;
    QPdfWriter writer(&device);
    writer.setCreator("Statewalk");
    writer.setResolution(unitsInAnInch);
    writer.setPageSize(QPageSize(figure.size * sharpness / unitsInAnInch, QPageSize::Inch, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    paintOnBackground(figure, painter);
}

} // namespace

Figure boardFigure(const Picture& picture) {
    constexpr double longerSide = 640;
    const QSizeF size =
        QSizeF(picture.size.x, picture.size.y).scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    return {size + QSizeF(16, 16),
            [=](QPainter& painter) { paintPicture(painter, picture, {{8, 8}, size}); }};
}

Picture plainPicture(const Puzzle& puzzle, State state,
                     const std::optional<std::string>& heuristic) {
    Picture picture = puzzle.stage()->picture(
        {.from = state, .to = state, .heuristic = heuristic, .onPaper = true});
    for (Sprite& sprite : picture.sprites)
        sprite.home = false;
    return picture;
}

Picture withoutGoalTags(Picture picture) {
    // A node that happens to be called "goal" is no decoration, so it has something to say.
    std::erase_if(picture.sprites, [](const Sprite& sprite) {
        return sprite.spoken.empty() && sprite.label == say("goal");
    });
    return picture;
}

Figure stripFigure(const PuzzlePtr& puzzle, const Path& path) {
    constexpr int mostMoves = 100;
    constexpr int mostColumns = 6;
    constexpr double boardWidth = 150;
    constexpr double gap = 12;
    constexpr double caption = 24;
    if (path.length() == 0)
        throw InputError(say("There are no moves to show yet. Make some, or press Solve."));
    if (path.length() > mostMoves)
        throw InputError(say("A strip holds up to %1 moves, and this has %2.", mostMoves,
                             writeCount(path.length())));

    const Point shape = plainPicture(*puzzle, path.start).size;
    const QSizeF board(boardWidth, std::min(boardWidth * shape.y / shape.x, boardWidth));
    const QSizeF pitch = board + QSizeF(gap, gap + caption);
    const int columns = std::min(path.length() + 1, mostColumns);
    const int rows = path.length() / columns + 1;
    const auto paint = [=](QPainter& painter) {
        QFont font = painter.font();
        font.setPixelSize(14);
        painter.setFont(font);
        painter.setPen(theme().text);
        painter.drawText(
            QRectF(gap, gap + rows * pitch.height(), columns * pitch.width() - gap, 2 * caption),
            Qt::TextWordWrap, QString::fromStdString(puzzle->explainMoves()));
        for (int moves = 0; moves <= path.length(); ++moves) {
            const auto [row, column] = std::div(moves, columns);
            const QRectF area({gap + column * pitch.width(), gap + row * pitch.height()}, board);
            paintPicture(painter, plainPicture(*puzzle, path.stateAfter(moves)), area);
            const std::string words =
                moves == 0 ? say("Start")
                           : say("%1. %2", moves, puzzle->writeMove(path.steps[moves - 1].move));
            painter.drawText(QRectF(area.bottomLeft(), QSizeF(boardWidth, caption)),
                             Qt::AlignCenter, QString::fromStdString(words));
        }
    };
    return {{gap + columns * pitch.width(), gap + rows * pitch.height() + 2 * caption}, paint};
}

QImage toImage(const Figure& figure) {
    QImage image((figure.size * sharpness).toSize(), QImage::Format_RGB32);
    image.fill(theme().card);
    QPainter painter(&image);
    paintOnBackground(figure, painter);
    return image;
}

void saveFigure(const Figure& figure, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "pdf" && suffix != "png" && !suffix.isEmpty())
        throw InputError(say("A picture can be saved only as PNG or PDF, so %1 was not saved. Give "
                             "it a name that ends in .png or .pdf.",
                             quotePath(path)));
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (suffix == "pdf")
        writeFigureAsPdf(figure, bytes);
    else if (!toImage(figure).save(&bytes, "PNG"))
        throw InputError(
            say("The picture is too large for PNG, so %1 was not saved. Save it as PDF.",
                quotePath(path)));
    writeFile(path, bytes.data());
}

} // namespace statewalk::print
