#include "report.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

namespace statewalk::benchmark {
namespace {

bool missedAny = false;

void printRow(const QString& what, double figure, const QString& unit, const QString& target,
              bool missed) {
    missedAny = missedAny || missed;
    const int decimals = figure < 10 && unit != "ms" ? 2 : figure < 100 ? 1 : 0;
    const QString row = QString("| %1 | %2 %3 | %4%5 |")
                            .arg(what, QString::number(figure, 'f', decimals), unit, target,
                                 missed ? " (missed)" : "");
    std::cout << row.toStdString() << '\n' << std::flush;
}

} // namespace

void report(const QString& what, double figure, double atMost, const QString& unit) {
    printRow(what, figure, unit, QString("at most %1").arg(atMost), figure > atMost);
}

void reportAtLeast(const QString& what, double figure, double atLeast, const QString& unit) {
    printRow(what, figure, unit, QString("at least %1").arg(atLeast), figure < atLeast);
}

void note(const QString& what, double figure, const QString& unit) {
    printRow(what, figure, unit, {}, false);
}

} // namespace statewalk::benchmark

int main(int argc, char** argv) {
    using namespace statewalk::benchmark;
    const QTemporaryDir home; // the user's own settings are neither read nor changed
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Statewalk"); // or no preference can be stored
    const QStringList chosen = QApplication::arguments().sliced(1);

    std::cout << "| What | Measured | Target |\n|---|---|---|\n";
    for (const auto& [name, measure] : {std::pair{"fifteen", &measureFifteen},
                                        {"hard", &measureHardBoards},
                                        {"solvers", &measureSolvers},
                                        {"answers", &measureFirstAnswers},
                                        {"processes", &measureProcesses},
                                        {"undo", &measureUndo},
                                        {"queens", &measureQueens},
                                        {"rules", &measureRules},
                                        {"heuristic", &measureOwnHeuristic},
                                        {"frames", &measureFrames},
                                        {"search", &measureSearchView},
                                        {"typing", &measureTyping},
                                        {"maze", &measureMaze},
                                        {"files", &measureGraphFiles},
                                        {"race", &measureRace},
                                        {"space", &measureStateSpace}})
        if (chosen.isEmpty() || chosen.contains(name)) measure();
    return missedAny ? 1 : 0;
}
