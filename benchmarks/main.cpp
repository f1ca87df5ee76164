#include "report.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

namespace statewalk::benchmark {
namespace {
bool missedAny = false;
}

void report(const QString& what, double figure, double atMost, const QString& unit) {
    const bool missed = figure > atMost;
    missedAny = missedAny || missed;
    const QString row = QString("| %1 | %2 %4 | %3 %4%5 |")
                            .arg(what, QString::number(figure, 'f', figure < 100 ? 1 : 0),
                                 QString::number(atMost), unit, missed ? " (missed)" : "");
    std::cout << row.toStdString() << '\n' << std::flush;
}

} // namespace statewalk::benchmark

int main(int argc, char** argv) {
    using namespace statewalk::benchmark;
    const QTemporaryDir home; // the user's own settings are neither read nor changed
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    const QStringList chosen = QApplication::arguments().sliced(1);

    std::cout << "| What | Measured | Target: at most |\n|---|---|---|\n";
    for (const auto& [name, measure] : {std::pair{"processes", &measureProcesses},
                                        {"queens", &measureQueens},
                                        {"frames", &measureFrames},
                                        {"search", &measureSearchView},
                                        {"maze", &measureMaze},
                                        {"space", &measureStateSpace}})
        if (chosen.isEmpty() || chosen.contains(name)) measure();
    return missedAny ? 1 : 0;
}
