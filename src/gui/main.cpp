#include "files/store_preference.h"
#include "files/translation.h"
#include "files/write_file.h"
#include "gui/frame/main_window.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "puzzles/catalog.h"
#include "session/errands.h"
#include "session/last_state.h"
#include "session/launch.h"
#include "session/problems.h"
#include "text/input_error.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include <QMessageBox>
#include <iostream>
#include <optional>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace statewalk::gui {
namespace {

/// Ends the program without any clean-up. On Windows even _Exit would run that of each DLL, after
/// killing the other threads, and libstdc++'s can then wait for ever for a lock.
[[noreturn]] void exitAtOnce(int status) {
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    std::_Exit(status);
}

PlayRecord openingRecord(const Launch& launch, const LastState& last, const SiteSettings& site) {
    if (launch.puzzle) return PlayRecord::fresh(launch.puzzle);
    return last.record() ? *last.record()
                         : PlayRecord::fresh(firstOfKind(catalog().front(), site.goal));
}

QStringList faultsInSettings(const SiteSettings& site) {
    constexpr int mostNamed = 3;
    QStringList faults;
    for (const std::string& fault : site.faults)
        faults << toQt(fault);
    if (faults.size() <= mostNamed) return faults;
    return faults.first(mostNamed) << Launch::tr("Faulty lines in all: %1.").arg(faults.size());
}

/// Undo then leads back to the pupil's own last puzzle.
void openSitePuzzle(MainWindow& window, LastState& last, const SiteSettings& site,
                    QStringList& complaints) {
    try {
        const Launch opening = Launch::ofSite(site);
        if (opening.asksForSomething()) last.passOverNextPuzzle();
        if (opening.puzzle) window.session().open(opening.puzzle);
        if (!opening.savedFile.isEmpty()) window.files().openCopy(opening.savedFile);
    } catch (const InputError& error) {
        complaints << Launch::tr("The puzzle in the school's settings cannot be opened. %1")
                          .arg(error.what());
    }
}

void refuse([[maybe_unused]] int argc, [[maybe_unused]] char** argv, const InputError& error) {
    std::cerr << "statewalk: " << error.what() << '\n';
#ifdef Q_OS_WIN // where a window's program has no console
    const QApplication application(argc, argv);
    QMessageBox box(QMessageBox::Warning, "Statewalk", error.what());
    box.setTextFormat(Qt::PlainText);
    box.exec();
#endif
}

void fitToScreen(QWidget& window) {
    constexpr QSize roomy(1200, 780);
    constexpr QSize titleBarAndFrame(8, 40);
    const QSize room = window.screen()->availableSize() - titleBarAndFrame;
    window.resize(roomy.boundedTo(room));
    if (window.size() != roomy) window.setWindowState(Qt::WindowMaximized);
}

int runWindow(const Launch& launch, const SiteSettings& site) {
    constexpr auto geometryKey = "window/geometry";
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("org.statewalk.Statewalk");
    const NoWaitingScope neverWaits(Errands::add);
    LastState last(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                   site.goal);
    Clock clock;
    MainWindow window(clock, openingRecord(launch, last, site), last, site);
    if (!window.restoreGeometry(QSettings().value(geometryKey).toByteArray())) fitToScreen(window);
    window.show();

    if (launch.noteOnFile) window.session().sayWhatWasUnderstood(*launch.noteOnFile);
    QStringList complaints = faultsInSettings(site);
    if (!launch.savedFile.isEmpty()) window.files().open(launch.savedFile);
    if (!launch.asksForSomething()) {
        complaints << last.problem();
        openSitePuzzle(window, last, site, complaints);
    }
    complaints.removeAll(QString());
    const auto complain = [&] {
        if (complaints.isEmpty()) return;
        window.session().complain(
            (complaints.join('\n') + '\n' + window.session().reply().text).trimmed());
    };
    complain();
    // A file opens a moment later, and would wipe that away.
    if (window.files().reading())
        QObject::connect(&window.files(), &GameFiles::opened, &window, complain,
                         Qt::SingleShotConnection);

    const int status = QApplication::exec();
    Errands::all().stop();
    storePreference(geometryKey, window.saveGeometry());
    if (!last.finish()) exitAtOnce(status); // the disk does not answer
    return status;
}

} // namespace
} // namespace statewalk::gui

int main(int argc, char** argv) {
    using namespace statewalk;
    surviveFileSizeLimit();
    QCoreApplication::setOrganizationName("Statewalk");
    QCoreApplication::setApplicationName("Statewalk");
    QCoreApplication::setApplicationVersion(STATEWALK_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);

    SiteSettings site;
    Launch launch;
    try {
        const QCoreApplication withoutDisplay(argc, argv); // so that --help works anywhere
        loadTranslation();
        installTranslation();
        site = readSiteSettings(findSiteSettings());
        launch = Launch::read(QCoreApplication::arguments(), site);
    } catch (const InputError& error) {
        gui::refuse(argc, argv, error);
        return 2;
    }
    std::optional<QApplication> application(std::in_place, argc, argv);
    installTranslation();
    const int status = gui::runWindow(launch, site);
    // Qt would wait for every thread, and a read from a share that is down may never end.
    if (!Job::waitForAll(500)) gui::exitAtOnce(status);
    application.reset(); // this hands the clipboard's text over to the system
#ifdef Q_OS_WIN
    gui::exitAtOnce(status);
#endif
    return status;
}
