#include "gui/frame/help.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace statewalk::gui {

QString Help::installed(const QString& folder) {
    for (const char* data : {".", "../share/statewalk"})
        if (const QDir found(QCoreApplication::applicationDirPath() + '/' + data + '/' + folder);
            found.exists())
            return found.canonicalPath();
    return {};
}

void Help::showGuide() {
    QDesktopServices::openUrl(QUrl::fromLocalFile(installed("guide") + "/index.html"));
}

void Help::showKeys(QWidget* window) {
    const auto row = [](const QString& keys, const QString& effect) {
        return QStringLiteral("<tr><td><b>%1</b>&nbsp;&nbsp;&nbsp;</td><td>%2</td></tr>")
            .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
    };
    QString rows = row(tr("Arrows"), tr("Slide a tile that way, into the gap")) +
                   row(tr("1 to 5"), tr("Lift a ring from that peg, or drop it there")) +
                   row(tr("Esc"), tr("Put the ring back"));
    for (const QAction* action : window->actions())
        if (!action->shortcut().isEmpty())
            rows += row(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    QMessageBox::about(window, tr("Keys"), "<table>" + rows + "</table>");
}

void Help::showAbout(QWidget* window) {
    QMessageBox::about(
        window, tr("About Statewalk"),
        tr("<h3>Statewalk %1</h3>"
           "<p>Play puzzles, and learn how a computer searches for their solutions.</p>"
           "<p>It brings two Prolog programs to life: the 8-puzzle animator from J. R. Fisher's "
           "<i>Prolog Tutorial</i>, and the Towers of Hanoi search graph from Janet Finlay and "
           "Alan Dix's <i>An Introduction to Artificial Intelligence</i> (1996).</p>"
           "<p>Free under the MIT licence. It uses Qt %2 (LGPL 3) and the DejaVu Sans Mono "
           "font.</p>")
            .arg(QStringLiteral(STATEWALK_VERSION), qVersion()));
}

} // namespace statewalk::gui
