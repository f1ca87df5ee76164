#include "gui/frame/last_state.h"
#include "gui/frame/launch.h"
#include "gui/frame/main_window.h"
#include "gui/look/icons.h"
#include "model/input_error.h"
#include "puzzles/catalog.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace statewalk::gui {
namespace {

Round openingRound(const Launch& launch, const LastState& last) {
    if (launch.puzzle) return Round::fresh(launch.puzzle);
    return last.round().value_or(
        Round::fresh(makePuzzle(catalog().front().examples.front().setup)));
}

void fitToScreen(QWidget& window) {
    constexpr QSize roomy(1200, 780);
    constexpr QSize titleBarAndFrame(8, 40);
    const QSize room = window.screen()->availableSize() - titleBarAndFrame;
    window.resize(roomy.boundedTo(room));
    if (window.size() != roomy) window.setWindowState(Qt::WindowMaximized);
}

int runWindow(const Launch& launch) {
    constexpr auto geometryKey = "window/geometry";
    QApplication::setWindowIcon(applicationIcon());
    LastState last(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    Clock clock;
    MainWindow window(clock, openingRound(launch, last));
    if (!window.restoreGeometry(QSettings().value(geometryKey).toByteArray())) fitToScreen(window);
    window.show();

    if (!launch.savedFile.isEmpty())
        window.files().open(launch.savedFile);
    else if (!launch.puzzle)
        window.game().complain(last.problem());
    last.keep(window.game());

    const int status = QApplication::exec();
    last.finish();
    QSettings().setValue(geometryKey, window.saveGeometry());
    return status;
}

} // namespace
} // namespace statewalk::gui

int main(int argc, char** argv) {
    using namespace statewalk;
    QCoreApplication::setOrganizationName("Statewalk");
    QCoreApplication::setApplicationName("Statewalk");
    QCoreApplication::setApplicationVersion(STATEWALK_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);

    gui::Launch launch;
    try {
        const QCoreApplication withoutDisplay(argc, argv); // so that --help works anywhere
        launch = gui::Launch::read(QCoreApplication::arguments());
    } catch (const InputError& error) {
        std::cerr << "statewalk: " << error.what() << '\n';
        return 2;
    }
    const QApplication application(argc, argv);
    return gui::runWindow(launch);
}
