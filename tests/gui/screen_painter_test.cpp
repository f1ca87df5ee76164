#include "gui/terminal/screen_painter.h"

#include "terminal/terminal.h"

#include <QPainter>
#include <QTest>

using namespace statewalk;
using gui::ScreenPainter;

namespace {

/// What a program's output looks like, pixel by pixel.
struct Photo {
    ScreenPainter painter;
    QImage image;

    Photo(const std::string& output, QSize size, qreal ratio)
        : image(size * ratio, QImage::Format_RGB32) {
        vt::Terminal terminal;
        terminal.feed(vt::withCarriageReturns(output));
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::black);
        painter.fit(size, ratio);
        QPainter canvas(&image);
        painter.paint(canvas, QRect({}, size), terminal.screen(), ScreenPainter::Cursor::Hidden,
                      ScreenPainter::Blink::Bright, {});
    }

    [[nodiscard]] QImage cells(vt::Place first, vt::Place last) const {
        const QRectF area = painter.cellRect(first) | painter.cellRect(last);
        const qreal ratio = image.devicePixelRatio();
        return image.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
    }
};

/// How many separate areas of one colour a picture has.
int areasIn(QImage image) {
    constexpr QRgb counted = 0xffff00ff;
    int areas = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QRgb colour = image.pixel(x, y);
            if (colour == counted) continue;
            ++areas;
            for (QList<QPoint> open{QPoint(x, y)}; !open.isEmpty();) {
                const QPoint at = open.takeLast();
                if (!image.valid(at) || image.pixel(at) != colour) continue;
                image.setPixel(at, counted);
                for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                    open += at + step;
            }
        }
    return areas;
}

} // namespace

class ScreenPainterTest : public QObject {
    Q_OBJECT

private slots:
    // Whole lines make one area, which parts four panes from the outside. A gap would join two.
    void linesJoinAtEverySize() {
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0})
            for (int width = 250; width < 2000; width += 193) {
                const Photo photo(" \033(0lqwqk\033(B ╔═╦═╗\n \033(0x x x\033(B ║ ║ ║\n"
                                  " \033(0tqnqu\033(B ╠═╬═╣\n \033(0x x x\033(B ║ ║ ║\n"
                                  " \033(0mqvqj\033(B ╚═╩═╝",
                                  {width, 155 + width * 7 % 900}, ratio);
                QCOMPARE(areasIn(photo.cells({0, 0}, {5, 6})), 1 + 4 + 1);
                // A double line has five borders, and a channel between them.
                if (width > 400) QCOMPARE(areasIn(photo.cells({0, 6}, {5, 12})), 5 + 1 + 4 + 1);
            }
    }

    void blocksLeaveNoSeams() {
        const Photo photo("▄▄▄\n███\n▀▀▀", {1013, 707}, 1.5);
        QCOMPARE(areasIn(photo.cells({0, 0}, {2, 2})), 3);
    }

    void reverseScreenSwapsTheColours() {
        const Photo reversed("\033[?5ha\033[7mb", {800, 500}, 1);
        const Photo usual("\033[7ma\033[mb", {800, 500}, 1);
        QCOMPARE(reversed.cells({0, 0}, {0, 1}), usual.cells({0, 0}, {0, 1}));
    }

    // The terminal's own font lacks these, and a missing character would always be the same box.
    void otherFontsFillInWithoutMovingAnything() {
        const QRawFont own(QStringLiteral(":/fonts/DejaVuSansMono.ttf"), 12);
        for (const qreal ratio : {1.0, 2.0}) {
            const Photo empty("x    x", {800, 500}, ratio);
            QList<QImage> seen{empty.cells({0, 2}, {0, 3})};
            for (const char32_t character : {U'⟹', U'Ѡ', U'①', U'⬜', U'\U000f0000'}) {
                QVERIFY(!own.supportsCharacter(character));
                const int width = vt::cellsFor(character);
                const Photo photo("x " + vt::toUtf8({&character, 1}) + std::string(3 - width, ' ') +
                                      'x',
                                  {800, 500}, ratio);
                QVERIFY(!seen.contains(photo.cells({0, 2}, {0, 3})));
                seen += photo.cells({0, 2}, {0, 3});
                QCOMPARE(photo.cells({0, 0}, {1, 1}), empty.cells({0, 0}, {1, 1}));
                QCOMPARE(photo.cells({0, 2 + width}, {1, 9}), empty.cells({0, 2 + width}, {1, 9}));
                QCOMPARE(photo.cells({1, 0}, {1, 9}), empty.cells({1, 0}, {1, 9}));
            }
        }
    }

    void marksAreDrawn() {
        QVERIFY(Photo("q\u0301", {800, 500}, 1).image != Photo("q\u0323", {800, 500}, 1).image);
    }
};

QTEST_MAIN(ScreenPainterTest)
#include "screen_painter_test.moc"
