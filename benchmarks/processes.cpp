// The two programs as a user starts them. Linux only: it reads /proc.

#include "report.h"

#include <QDir>
#include <QProcess>
#include <QThread>

namespace statewalk::benchmark {
namespace {

QByteArray readAll(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

/// Over all its threads.
double cpuMilliseconds(const QProcess& process) {
    const QDir threads(QString("/proc/%1/task").arg(process.processId()));
    double nanoseconds = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds +=
            readAll(threads.filePath(thread + "/schedstat")).split(' ').first().toDouble();
    return nanoseconds / 1e6;
}

void openWindow(QProcess& window, const QStringList& arguments) {
    qputenv("QT_LOGGING_RULES", "statewalk.startup.debug=true");
    window.setReadChannel(QProcess::StandardError);
    window.start(STATEWALK_WINDOW, arguments);
    for (QByteArray said; !said.contains("first frame"); said += window.readAll())
        if (!window.waitForReadyRead()) qFatal("the window did not open: %s", said.constData());
}

void close(QProcess& window) {
    window.kill();
    window.waitForFinished();
}

void solveHardest() {
    QProcess console;
    console.start(STATEWALK_CLI, {"solve", "tiles", "867254301", "--goal", "blank-last"});
    console.waitForFinished();
    if (!console.readAll().contains("31 moves")) qFatal("the hardest board was not solved");
}

} // namespace

double peakMegabytes(qint64 process) {
    const QByteArray status = readAll(QString("/proc/%1/status").arg(process));
    return status.sliced(status.indexOf("VmHWM:")).simplified().split(' ').at(1).toDouble() / 1024;
}

void measureProcesses() {
    std::vector<double> solves;
    std::vector<double> openings;
    for (int run = 0; run < 11; ++run) {
        solves.push_back(millisecondsFor(solveHardest));
        QProcess window;
        openings.push_back(millisecondsFor([&] { openWindow(window, {}); }));
        close(window);
    }
    report("The hardest 8-puzzle, from starting `statewalk-cli` to its exit",
           percentile(solves, 50), 50, "ms");
    report("From starting `statewalk` to its first frame", percentile(openings, 50), 500, "ms");

    for (const QString line : {"tiles", "hanoi --rings 12 --pegs 5"}) {
        QProcess window;
        openWindow(window, line.split(' '));
        QThread::sleep(3); // the coach finishes
        const double before = cpuMilliseconds(window);
        QThread::sleep(5);
        report(QString("CPU in 5 idle seconds, `%1`").arg(line), cpuMilliseconds(window) - before,
               1, "ms");
        report(QString("Peak memory, `%1`").arg(line), peakMegabytes(window.processId()), 120,
               "MB");
        close(window);
    }
}

} // namespace statewalk::benchmark
