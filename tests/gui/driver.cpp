#include "driver.h"

#include "gui/terminal/terminal_pages.h"
#include "gui/widgets/notice.h"
#include "paint/sprite_painter.h"
#include "puzzles/catalog.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

namespace statewalk::testing {
namespace {

QPoint pointOn(const gui::BoardView& view, int sprite) {
    return view.mapFromScene(view.boardScene().itemFor(sprite)->pos());
}

} // namespace

Driver::Driver(const Setup& setup, const QString& home, const SiteSettings& site)
    : home_(home.isEmpty() ? folder_.path() : home) {
    QCoreApplication::setOrganizationName("Statewalk");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_);
    const std::optional<PlayRecord> record =
        setup.kind.empty() ? last_.record() : PlayRecord::fresh(makePuzzle(setup));
    if (!record) qFatal("there is no last puzzle");
    window_ = std::make_unique<gui::MainWindow>(clock_, *record, last_, site);
    window_->resize(1024, 700);
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get())) qFatal("the window did not open");
}

std::shared_ptr<NoWaitingScope> Driver::sharedScope() {
    static std::weak_ptr<NoWaitingScope> held;
    auto scope = held.expired() ? std::make_shared<NoWaitingScope>(Errands::add) : held.lock();
    held = scope;
    return scope;
}

void Driver::press(const QString& keys) {
    for (const QKeySequence& key : QKeySequence::listFromString(keys))
        QTest::keyClick(QApplication::focusWidget(), key[0].key(), key[0].keyboardModifiers());
}

void Driver::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Driver::clickButton(const QString& words) {
    // New buttons are shown and laid out by the event loop. A search that reports meanwhile may
    // replace them, and then the next round finds the new ones.
    for (int round = 0; round < 10; ++round) {
        QCoreApplication::processEvents();
        for (auto* button : window_->findChildren<QAbstractButton*>())
            if (button->isVisible() && !button->objectName().endsWith("Tab") &&
                button->text().remove('&').startsWith(words))
                return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("no button: " + words));
}

void Driver::showView(const QString& name) {
    QTest::mouseClick(find<QAbstractButton>(name + "Tab"), Qt::LeftButton);
    QCoreApplication::processEvents();
}

void Driver::choose(const QString& list, const QString& item) {
    auto* choice = find<QComboBox>(list);
    QVERIFY2(choice && choice->findText(item) >= 0, qPrintable(item));
    choice->setCurrentText(item);
}

void Driver::trigger(const QString& words) {
    for (QAction* action : window().findChildren<QAction*>())
        if (action->text().contains(words)) return action->trigger();
    QFAIL(qPrintable("No menu has an item with the words " + words));
}

void Driver::clickSprite(int id) {
    QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, pointOn(board(), id));
}

void Driver::dragSprite(int id, int ontoId, gui::BoardView* view) {
    if (!view) view = &board();
    const QPoint to = pointOn(*view, ontoId);
    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, pointOn(*view, id));
    QTest::mouseMove(view->viewport(), to);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, to);
}

void Driver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

void Driver::wait(double seconds) {
    constexpr double frame = 0.02;
    for (int i = 0; i < qRound(seconds / frame); ++i)
        clock_.advance(frame);
}

void Driver::settle() {
    QVERIFY(QTest::qWaitFor(
        [this] {
            return !session().solving() && !session().hintEngine().thinking() &&
                   !session().waitsForProlog() && !window_->search().searching();
        },
        60'000));
    while (clock_.awake())
        clock_.advance(0.05);
}

QString Driver::state() {
    return QString::fromStdString(session().puzzle()->writeState(session().state()));
}

QString Driver::remark() {
    for (const gui::Notice* notice : window_->findChildren<gui::Notice*>())
        if (notice->isVisible()) return notice->remark().text;
    return {};
}

QString Driver::label(const QString& name) {
    return find<QLabel>(name)->text();
}

QPointF Driver::placeOf(int sprite) {
    return board().boardScene().itemFor(sprite)->pos();
}

QString Driver::textOf(const gui::TerminalView& terminal) {
    return QString::fromStdString(terminal.screen().text());
}

QString Driver::disagreement() {
    const Puzzle& puzzle = *session().puzzle();
    const Path& path = session().timeline().path();
    if (puzzle.follow(session().record().saved().moves) != path) return "the path is not legal";
    if (std::ssize(session().byPupil()) != path.length()) return "a move has no maker";

    for (const Sprite& sprite : puzzle.stage()->picture(Moment::still(session().state())).sprites) {
        const gui::SpriteItem* item = board().boardScene().itemFor(sprite.id);
        if (!item || item->pos() != toQt(sprite.centre) || item->sprite() != sprite)
            return QString("sprite %1 is not as it should be").arg(sprite.id);
    }

    const auto* terminal = find<gui::AnimationPage>();
    vt::Terminal fresh;
    fresh.feed(prompt::storyboardOf(puzzle, prompt::Look::Classroom)->draw(session().state()));
    for (int row = 4; row < 21 && terminal->isVisible(); ++row)
        if (terminal->screen().cells()[row] != fresh.screen().cells()[row])
            return "the terminal shows\n" + textOf(*terminal);
    return {};
}

} // namespace statewalk::testing
