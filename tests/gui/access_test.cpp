#include "driver.h"
#include "gui/frame/guide_window.h"
#include "gui/teach/lesson_run.h"
#include "gui/widgets/focus_ring.h"
#include "gui/widgets/label_slot.h"
#include "lessons/guided/built_in.h"
#include "paint/theme.h"
#include "text/message.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QImage>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTranslator>

using namespace statewalk;
using testing::Driver;

namespace {

const QStringList viewNames{"play", "search", "space", "compare"};

/// About a third longer, as German is. A lesson's {figures} stay as they are.
QString stretched(const QString& text) {
    QStringList words = text.split(' ');
    for (QString& word : words)
        if (!word.isEmpty() && word.back().isLetter() && !word.contains('{') && word != "astar")
            word += QString((word.size() + 1) / 3, u'ö');
    return words.join(' ');
}

class Stretcher : public QTranslator {
public:
    Stretcher() {
        QCoreApplication::installTranslator(this);
        setTranslator([](const char* text) { return stretched(text).toStdString(); });
    }
    ~Stretcher() override { setTranslator(nullptr); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        return context[0] == 'Q' && qstrcmp(context, "QWidget") != 0 ? QString() : stretched(text);
    }
};

/// Whatever in the window has less room than its words need.
QStringList clippedIn(QWidget& window) {
    QCoreApplication::processEvents();
    // Layouts alone from here, or a job's result could come too late to be laid out.
    for (int pass = 0; pass < 10; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList clipped;
    if (window.width() > 1024 || window.height() > 740)
        clipped << QString("the window needs %1x%2").arg(window.width()).arg(window.height());
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool control =
            qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget);
        if (!widget->isVisible() || widget->window() != &window || (!label && !control)) continue;
        const bool fits = widget->hasHeightForWidth()
                              ? widget->heightForWidth(widget->width()) <= widget->height()
                              : widget->minimumSizeHint().width() <= widget->width();
        if (!fits || widget->geometry().right() > widget->parentWidget()->width())
            clipped << widget->property("text").toString() + widget->accessibleName();
    }
    return clipped;
}

std::array<double, 3> lightOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
}

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto [red, green, blue] = lightOf(colour);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

/// How far apart they look without green cones, by the figures of Viénot, Brettel and Mollon
/// (1999).
double apartForDeuteranopes(const QColor& one, const QColor& other) {
    const auto seen = [](const QColor& colour) {
        const auto [red, green, blue] = lightOf(colour);
        return Point{std::pow(0.29275 * red + 0.70725 * green, 1 / 2.2),
                     std::pow(std::max(0.0, 0.02234 * (green - red) + blue), 1 / 2.2)};
    };
    return (seen(one) - seen(other)).length();
}

} // namespace

#define VERIFY_UNCLIPPED(window, where)                                                            \
    QCOMPARE(clippedIn(window).join(" | ").prepend(where), where)

class AccessTest : public QObject {
    Q_OBJECT
private slots:
    /// First, because the catalog keeps the titles that it is first asked for.
    void aLongerLanguageIsNotClipped() {
        const Stretcher stretcher;
        for (const char* kind : {"tiles", "hanoi", "queens", "maze", "graph"}) {
            Driver app({kind});
            VERIFY_SAYS(app.remark(), u'ö');
            for (const QString& view : viewNames) {
                app.showView(view);
                app.settle();
                VERIFY_UNCLIPPED(app.window(), kind + (' ' + view));
            }
        }
        Driver app({"tiles"});
        app.press("Ctrl+T");
        VERIFY_UNCLIPPED(app.window(), QString("terminal"));
        app.press("Ctrl+P");
        app.settle();
        VERIFY_UNCLIPPED(app.window(), QString("quiz"));
        for (const QString& path : builtInLessons()) {
            gui::LessonRun& run = app.window().lesson();
            run.open(path);
            QTRY_VERIFY_WITH_TIMEOUT(!run.opening(), 60'000);
            QCOMPARE(run.path(), path);
            for (; !run.finished(); run.goTo(run.number() + 1))
                VERIFY_UNCLIPPED(app.window(), QString::fromStdString(run.step().title));
        }
        for (const char* name : {"worksheet", "mark", "edit"}) {
            app.find<QAction>(name)->trigger();
            auto* dialog = app.find<QDialog>();
            VERIFY_UNCLIPPED(*dialog, QString(name));
            delete dialog;
        }
    }

    void aLabelThatWasWiderForAMomentFitsAgain() {
        auto* label = new QLabel("0 / 0");
        QWidget window;
        (new QHBoxLayout(&window))->addWidget(new gui::LabelSlot(label));
        window.show();
        QCoreApplication::processEvents();
        label->setMinimumWidth(500);
        label->setMinimumWidth(0);
        VERIFY_UNCLIPPED(window, QString("counter"));
    }

    void tabReachesEveryControlAndShowsIt() {
        Driver app({"hanoi"});
        for (const QString& view : viewNames) {
            app.showView(view);
            app.settle();
            QSet<QWidget*> reached;
            for (int presses = 0; presses < 80; ++presses) {
                app.press("Tab");
                QWidget* focused = *reached.insert(QApplication::focusWidget());
                const QString name =
                    QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), focused->metaObject()->className());
                if (!qobject_cast<gui::BoardView*>(focused)) continue;
                const auto* ring = app.find<gui::FocusRing>();
                QVERIFY(ring && ring->isVisible() && ring->widget() == focused);
            }
            // Arrow keys lead on from the one of a group that is chosen.
            for (auto* button : app.window().findChildren<QAbstractButton*>())
                if (button->isVisible() && button->isEnabled() && !button->group() &&
                    !button->autoExclusive())
                    QVERIFY2(reached.contains(button), qPrintable(view + ' ' + button->text()));
        }
    }

    void aBoardNamesItsPiecesAndMoves() {
        Driver app({"tiles"});
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        QCOMPARE(board->childCount(), 8);
        app.press("Left");
        app.settle();
        QCOMPARE(board->text(QAccessible::Name), "Move 1: Slide 8 left. Board: 8 0 1 2 4 3 7 6 5");
        QStringList pieces;
        for (int index = 0; index < board->childCount(); ++index)
            pieces << board->child(index)->text(QAccessible::Name);
        QVERIFY(pieces.contains("Tile 8, row 1, column 1"));
        app.press("Ctrl+H");
        VERIFY_SAYS(board->text(QAccessible::Description), "Hint: Slide 1 left");
    }

    void reducedMotionShowsNothingInBetween() {
        Driver app({"tiles"});
        app.find<QAction>("reduceMotion")->trigger();
        app.press("Left");
        QCOMPARE(app.disagreement(), "");
        app.press("Ctrl+Return");
        app.settle();
        app.press("Space");
        for (int frame = 0; frame < 40; ++frame) {
            app.wait(0.04);
            QCOMPARE(app.disagreement(), "");
        }
        QVERIFY(app.session().timeline().position() > 2);
    }

    void coloursCanBeToldApart() {
        using enum Shade;
        for (const Shade shade : {Light, Dark, HighContrast, ColourBlind}) {
            const Theme& theme = themeFor(shade);
            const double least = shade == HighContrast ? 7 : 4.5;
            for (const QColor& ink :
                 {theme.text, theme.quietText, theme.accent, theme.good, theme.warning})
                QVERIFY2(contrast(ink, theme.card) >= least, qPrintable(ink.name()));
            QVERIFY(contrast(theme.onAccent, theme.accent) >= least);
        }
        const Theme& safe = themeFor(ColourBlind);
        const QList<QColor> roles{safe.accent, safe.good, safe.warning, safe.quietText};
        for (const QColor& one : roles)
            for (const QColor& other : roles)
                QVERIFY2(one == other || apartForDeuteranopes(one, other) > 0.2,
                         qPrintable(one.name() + other.name()));
        for (const QColor& piece : safe.pieces)
            QVERIFY(contrast(piece, Qt::white) >= 4.5);
    }

    void f1OpensAGuideWhoseLinksAllLeadSomewhere() {
        Driver app({"tiles"});
        app.press("F1");
        auto* page = app.find<gui::GuideWindow>()->findChild<QTextBrowser*>();
        VERIFY_SAYS(page->toPlainText(), "Using Statewalk");
        QList<QUrl> links;
        for (const QString& name :
             QDir(":/manual/docs").entryList({"*.md"}) + QStringList{"../README.md"}) {
            emit page->anchorClicked(QUrl("qrc:/manual/docs/" + name));
            for (const QTextFormat& format : page->document()->allFormats())
                if (const QString link = format.toCharFormat().anchorHref();
                    !link.isEmpty() && !link.startsWith("http"))
                    links << page->source().resolved(QUrl(link));
        }
        QVERIFY(links.size() > 20);
        std::sort(links.begin(), links.end()); // so that each page is laid out only once
        for (const QUrl& link : std::as_const(links)) {
            QVERIFY2(QFile::exists(':' + link.path()), qPrintable(link.toString()));
            emit page->anchorClicked(link);
            QVERIFY2(!link.hasFragment() ||
                         page->toHtml().contains("name=\"" + link.fragment() + '"'),
                     qPrintable(link.toString()));
        }
    }

    void backLeadsToTheGuidesLastPage() {
        Driver app({"tiles"});
        app.press("F1");
        const auto* guide = app.find<gui::GuideWindow>();
        auto* page = guide->findChild<QTextBrowser*>();
        emit page->anchorClicked(QUrl("prolog.md"));
        QVERIFY(page->toPlainText().startsWith("Your own puzzles"));
        guide->findChild<QPushButton*>("back")->click();
        QVERIFY(page->toPlainText().startsWith("Using Statewalk"));
    }

    void theGuideCanShowEveryPicture() {
        Driver app({"tiles"});
        app.press("F1");
        auto* page = app.find<gui::GuideWindow>()->findChild<QTextBrowser*>();
        static const QRegularExpression picture("<img src=\"([^\"]+)");
        QStringList shown;
        for (const QString& name :
             QDir(":/manual/docs").entryList({"*.md"}) + QStringList{"../README.md"}) {
            emit page->anchorClicked(QUrl("qrc:/manual/docs/" + name));
            const QString html = page->toHtml();
            for (const QRegularExpressionMatch& match : picture.globalMatch(html)) {
                const QUrl file = page->source().resolved(QUrl(match.captured(1)));
                QVERIFY2(!QImage(':' + file.path(), "PNG").isNull(), qPrintable(file.toString()));
                shown << file.fileName();
            }
        }
        for (const QString& name : QDir(":/manual/docs/images").entryList())
            QVERIFY2(shown.contains(name), qPrintable(name));
        QCOMPARE(shown.last(), "play.png"); // in place of the README's animation
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
