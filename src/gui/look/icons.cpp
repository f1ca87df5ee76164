#include "gui/look/icons.h"

#include "paint/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace statewalk::gui {
namespace {

using Paint = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

class PaintedEngine final : public QIconEngine {
public:
    explicit PaintedEngine(Paint paint) : paint_(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paint_(*painter, area, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new PaintedEngine(paint_); }

private:
    Paint paint_;
};

/// A line drawing on a grid of 24 by 24.
struct Drawing {
    QList<QPolygonF> lines;
    QList<QPolygonF> solids;
    QList<QRectF> circles;
};

QPolygonF arc(const QRectF& circle, double fromDegrees, double degrees) {
    QPainterPath path;
    path.arcMoveTo(circle, fromDegrees);
    path.arcTo(circle, fromDegrees, degrees);
    const QTransform finer = QTransform::fromScale(16, 16); // Qt flattens curves to the pixel
    return finer.inverted().map(path.toSubpathPolygons(finer).first());
}

QPolygonF through(std::initializer_list<QPointF> points) {
    return QList<QPointF>(points);
}

Drawing mirrored(Drawing drawing) {
    const QTransform mirror(-1, 0, 0, 1, 24, 0);
    for (auto* shapes : {&drawing.lines, &drawing.solids})
        for (QPolygonF& shape : *shapes)
            shape = mirror.map(shape);
    return drawing;
}

Drawing drawingOf(Glyph glyph) {
    switch (glyph) {
    case Glyph::Play: return {.solids = {through({{7, 5}, {19, 12}, {7, 19}})}};
    case Glyph::Pause: return {.solids = {QRectF(6.5, 5, 2.5, 14), QRectF(15, 5, 2.5, 14)}};
    case Glyph::Forward: return {{through({{9, 5}, {16, 12}, {9, 19}})}};
    case Glyph::Back: return mirrored(drawingOf(Glyph::Forward));
    case Glyph::Last: return {{through({{6, 5}, {13, 12}, {6, 19}}), through({{18, 5}, {18, 19}})}};
    case Glyph::First: return mirrored(drawingOf(Glyph::Last));
    case Glyph::Undo:
        return {{through({{9, 4}, {4, 9}, {9, 14}}),
                 through({{4, 9}}) + arc({9, 9, 11, 11}, 90, -180) + through({{10, 20}})}};
    case Glyph::Redo: return mirrored(drawingOf(Glyph::Undo));
    case Glyph::Restart:
        return {{arc({4, 4, 16, 16}, 150, -320), through({{4, 3}, {4, 9}, {10, 9}})}};
    case Glyph::Shuffle:
        return {{through({{3, 7}, {7, 7}, {15, 17}, {21, 17}}),
                 through({{3, 17}, {7, 17}, {15, 7}, {21, 7}}),
                 through({{18, 4}, {21, 7}, {18, 10}}), through({{18, 14}, {21, 17}, {18, 20}})}};
    case Glyph::Edit:
        return {{through({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}),
                 through({{13, 7}, {17, 11}})}};
    case Glyph::Examples:
        return {{through({{6, 4}, {18, 4}, {18, 21}, {12, 16}, {6, 21}, {6, 4}})}};
    case Glyph::Hint:
        return {{arc({5.5, 2.5, 13, 13}, -55, 290) + through({{9, 17.5}, {15, 17.5}, {15.7, 14.3}}),
                 through({{10, 21}, {14, 21}})}};
    case Glyph::Solve:
        return {{through({{5, 21}, {5, 4}})},
                {through({{5, 4}, {19, 4}, {16, 8.5}, {19, 13}, {5, 13}})}};
    case Glyph::Terminal:
        return {{QRectF(2.5, 4, 19, 16), through({{7, 9}, {10, 12}, {7, 15}}),
                 through({{13, 15}, {17, 15}})}};
    case Glyph::Enlarge:
        return {{through({{14, 4}, {20, 4}, {20, 10}}), through({{10, 20}, {4, 20}, {4, 14}}),
                 through({{20, 4}, {14, 10}}), through({{4, 20}, {10, 14}})}};
    case Glyph::Down: return {{through({{6, 9}, {12, 15}, {18, 9}})}};
    case Glyph::Info:
        return {{through({{12, 11.5}, {12, 17}}), through({{12, 7.3}, {12, 7.5}})},
                {},
                {{2, 2, 20, 20}}};
    case Glyph::Tick: return {{through({{7, 12.5}, {10.5, 16}, {17, 8.5}})}, {}, {{2, 2, 20, 20}}};
    case Glyph::Warning:
        return {{through({{12, 3}, {22, 20.5}, {2, 20.5}, {12, 3}}), through({{12, 9.5}, {12, 14}}),
                 through({{12, 17.2}, {12, 17.4}})}};
    }
    return {};
}

} // namespace

void paintGlyph(QPainter& painter, const QRectF& area, Glyph glyph, const QColor& colour) {
    const Drawing drawing = drawingOf(glyph);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.width() / 24, area.height() / 24);
    painter.setPen(QPen(colour, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& line : drawing.lines)
        painter.drawPolyline(line);
    for (const QRectF& circle : drawing.circles)
        painter.drawEllipse(circle);
    painter.setBrush(colour);
    for (const QPolygonF& solid : drawing.solids)
        painter.drawPolygon(solid);
    painter.restore();
}

QIcon paintedIcon(Paint paint) {
    return QIcon(new PaintedEngine(std::move(paint)));
}

QIcon icon(Glyph glyph) {
    return paintedIcon([glyph](QPainter& painter, const QRectF& area, QIcon::Mode mode) {
        const Theme& colours = theme();
        paintGlyph(painter, area, glyph,
                   mode == QIcon::Disabled   ? blend(colours.text, colours.window, 0.65)
                   : mode == QIcon::Selected ? colours.onAccent
                                             : colours.text);
    });
}

QIcon ownRulesIcon() {
    return paintedIcon([](QPainter& painter, const QRectF& area, QIcon::Mode) {
        const double scale = std::min(area.width() / 54, area.height() / 42);
        painter.translate(area.center());
        painter.scale(scale, scale);
        const QPolygonF states = through({{-19, 12}, {-11, -12}, {-1, 12}});
        painter.setPen(QPen(theme().quietText, 2));
        painter.drawPolyline(states);
        painter.setPen(Qt::NoPen);
        for (int index = 0; index < states.size(); ++index) {
            painter.setBrush(theme().outlined ? theme().text : pieceColour(0.3 * index));
            painter.drawEllipse(states[index], 6, 6);
        }
        paintGlyph(painter, {0, -19, 27, 27}, Glyph::Edit, theme().text);
    });
}

QIcon applicationIcon() {
    QIcon logo;
    for (const int side : {16, 32, 48, 64, 128, 256})
        logo.addFile(QStringLiteral(":/icons/%1.png").arg(side));
    return logo;
}

} // namespace statewalk::gui
