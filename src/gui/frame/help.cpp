#include "gui/frame/help.h"

#include "gui/frame/guide_window.h"
#include "gui/widgets/controls.h"
#include "puzzles/catalog.h"

#include "gui/view/view.h"
#include <QAction>
#include <QDir>
#include <QMessageBox>

namespace statewalk::gui {

void Help::connectActions(const Actions& actions, const QString& settingsFile, QWidget* window) {
    const auto showGuide = [window] {
        auto* guide = window->findChild<GuideWindow*>();
        if (!guide) guide = new GuideWindow(window);
        guide->show();
        guide->raise();
        guide->activateWindow();
        return guide;
    };
    QObject::connect(actions.guide, &QAction::triggered, window, showGuide);
    QObject::connect(actions.prologGuide, &QAction::triggered, window,
                     [=] { showGuide()->follow(QUrl("prolog.md")); });
    QObject::connect(actions.keys, &QAction::triggered, window, [=] { showKeys(window); });
    QObject::connect(actions.about, &QAction::triggered, window,
                     [=] { showAbout(window, settingsFile); });
}

void Help::showKeys(QWidget* window) {
    const auto row = [](const QString& keys, const QString& effect) {
        return QStringLiteral("<tr><td><b>%1</b>&nbsp;&nbsp;&nbsp;</td><td>%2</td></tr>")
            .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
    };
    QString rows;
    for (const PuzzleKind& kind : catalog())
        for (const KeyHelp& key : kind.keys)
            rows += row(toQt(key.keys), toQt(key.effect));
    for (const QAction* action : window->actions())
        if (!action->shortcut().isEmpty())
            rows += row(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    for (int number = 1; const ViewKind& view : views())
        rows += row(QKeySequence(QStringLiteral("Ctrl+%1").arg(number++))
                        .toString(QKeySequence::NativeText),
                    view.title);
    QMessageBox::about(window, tr("Keys"), "<table>" + rows + "</table>");
}

void Help::showAbout(QWidget* window, const QString& settingsFile) {
    const QString file = QDir::toNativeSeparators(settingsFile).toHtmlEscaped();
    const QString settings =
        file.isEmpty() ? QString() : tr("<p>The school's settings: %1</p>").arg(file);
    QMessageBox::about(
        window, tr("About Statewalk"),
        tr("<h3>Statewalk %1</h3>"
           "<p>Play puzzles, and learn how a computer searches for their solutions.</p>"
           "<p>It brings two Prolog programs to life: the 8-puzzle animator from J. R. Fisher's "
           "<i>Prolog Tutorial</i>, and the Towers of Hanoi search graph from Janet Finlay and "
           "Alan Dix's <i>An Introduction to Artificial Intelligence</i> (1996).</p>"
           "<p>Free under the MIT licence. It uses Qt %2 (LGPL 3) and the fonts Inter and "
           "DejaVu Sans Mono.</p>")
                .arg(QStringLiteral(STATEWALK_VERSION), qVersion()) +
            settings);
}

} // namespace statewalk::gui
