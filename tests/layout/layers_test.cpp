#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <map>
#include <optional>
#include <vector>

// Reads the project's own source, and checks that every include points down.

namespace {

using Rows = std::vector<QStringList>;

/// The parts of each folder, lowest row first. A part may include only the rows below its own.
/// "." stands for the files that lie in the folder itself.
const std::map<QString, Rows> layout{
    {"src/",
     {{"text", "system"},
      {"terminal"},
      {"model"},
      {"search", "paint"},
      {"prolog"},
      {"puzzles"},
      {"prompt", "analysis", "files"},
      {"command_line"},
      {"lessons", "session"},
      {"print"},
      {"cli", "gui"}}},
    {"src/search/", {{"core"}, {"algorithms", "space"}, {"."}, {"trace"}}},
    {"src/lessons/", {{"marking"}, {"worksheet", "guided", "quiz"}}},
    {"src/gui/",
     {{"look"},
      {"widgets"},
      {"view"},
      {"board", "terminal"},
      {"parts"},
      {"play", "search", "statespace", "compare", "edit", "rules", "teach"},
      {"frame"},
      {"."}}}};

const QDir root(STATEWALK_SOURCE_DIR);

QRegularExpressionMatch match(const QString& text, const QString& pattern) {
    static std::map<QString, QRegularExpression> compiled;
    return compiled.try_emplace(pattern, pattern).first->second.match(text);
}

bool matches(const QString& text, const QString& pattern) {
    return match(text, pattern).hasMatch();
}

/// "search" for "src/search/core/node.h" in "src/".
QString partOf(const QString& path, const QString& folder) {
    const QString rest = path.mid(folder.size());
    return rest.contains('/') ? rest.section('/', 0, 0) : ".";
}

std::optional<std::size_t> rowOf(const QString& part, const Rows& rows) {
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (rows[row].contains(part)) return row;
    return {};
}

/// Empty for a file that is in no puzzle's folder.
QString puzzleOf(const QString& path) {
    return match(path, "^src/puzzles/([^/]+)/").captured(1);
}

bool hasPlaceInLayout(const QString& path) {
    if (matches(path, "^src/(cli|puzzles)/")) return true;
    QString folder = "src/";
    while (layout.contains(folder)) {
        const QString part = partOf(path, folder);
        if (!rowOf(part, layout.at(folder))) return false;
        if (part == ".") return true;
        folder += part + '/';
    }
    return partOf(path, folder) == ".";
}

bool mustDoWithoutQt(const QString& path) {
    return matches(path, "^src/(model|search|puzzles/[^/]+/solver)/") ||
           (matches(path, "^src/puzzles/[^/]+/[^/]+$") && !path.endsWith("/kind.cpp"));
}

/// Why one file of src/ may not include another. Empty if it may.
QString faultOfDependency(const QString& file, const QString& header) {
    if (!header.startsWith("src/")) return "it is outside src/";
    for (const auto& [folder, rows] : layout) {
        if (!file.startsWith(folder) || !header.startsWith(folder)) continue;
        const QString from = partOf(file, folder);
        const QString to = partOf(header, folder);
        if (from != to && rowOf(to, rows) >= rowOf(from, rows))
            return folder + to + " is not below " + folder + from;
    }
    const QString puzzle = puzzleOf(header);
    const bool listsKind =
        file == "src/puzzles/catalog.cpp" && header == "src/puzzles/" + puzzle + "/kind.h";
    if (!puzzle.isEmpty() && puzzle != puzzleOf(file) && !listsKind)
        return "it is private to that puzzle";
    if (!puzzleOf(file).isEmpty() && header == "src/puzzles/catalog.h")
        return "a puzzle must not know the catalog";
    return {};
}

/// The project's file that an include names, looked for as the compiler does. Empty if none.
QString findHeader(const QString& file, const QString& name) {
    for (const QString& folder : QStringList{file.section('/', 0, -2), "src", "tests"}) {
        const QString path = QDir::cleanPath(folder + '/' + name);
        if (QFileInfo(root, path).isFile()) return path;
    }
    return {};
}

QString faultOfSourceLine(const QString& file, const QString& line) {
    if (!line.startsWith('#')) return {};
    const auto include = match(line, R"(^#\s*include\s*([<"])([^>"]+))");
    if (!include.hasMatch()) return {};
    const QString name = include.captured(2);
    if (matches(name, "^(Q|q[a-z]+\\.h$)"))
        return mustDoWithoutQt(file) ? "this folder must do without Qt" : "";
    if (matches(name, R"(^ui_\w+\.h$|\.moc$)")) return {}; // Qt generates these

    const QString header = findHeader(file, name);
    if (!header.isEmpty()) return file.startsWith("src/") ? faultOfDependency(file, header) : "";
    const bool ofLibrary =
        include.captured(1) == "<" && !matches(name, R"(^(?!sys/|sanitizer/)\w+/.*\.h$)");
    return ofLibrary ? "" : "there is no such header in the project";
}

QString faultOfBuildLine(const QString& file, const QString& line) {
    const QString command = line.section('#', 0, 0);
    const QString layer = match(file, "^src/([^/]+)/").captured(1);
    const QString pathInto = match(command, R"(\bsrc/([^/\s]+)/)").captured(1);
    const QString addsTo = match(command, R"(target_sources\(\s*layer_(\w+))").captured(1);
    const auto isAnother = [&](const QString& name) { return !name.isEmpty() && name != layer; };
    const bool climbsOut = !layer.isEmpty() && command.contains("../");
    return isAnother(pathInto) || isAnother(addsTo) || climbsOut
               ? "it reaches into another layer's files"
               : "";
}

QString faultOfLine(const QString& file, const QString& line) {
    return file.endsWith("CMakeLists.txt") ? faultOfBuildLine(file, line)
                                           : faultOfSourceLine(file, line);
}

QStringList projectFiles() {
    QStringList paths{"CMakeLists.txt"};
    for (const char* folder : {"src", "tests", "benchmarks"}) {
        QDirIterator files(root.filePath(folder), {"*.cpp", "*.h", "CMakeLists.txt"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            paths << root.relativeFilePath(files.next());
    }
    // That folder holds a program from release 1.0, which uses the old paths on purpose.
    paths.removeIf([](const QString& path) { return path.startsWith("tests/compat/"); });
    paths.sort();
    return paths;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectKeepsToItsLayout() {
        const QStringList paths = projectFiles();
        QVERIFY(paths.contains("src/gui/main.cpp"));
        QStringList faults;
        for (const QString& path : paths) {
            if (matches(path, R"(^src/.*\.(cpp|h)$)") && !hasPlaceInLayout(path))
                faults << path + ": its folder is not in the table in " __FILE__;
            QFile file(root.filePath(path));
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (int number = 1; !file.atEnd(); ++number) {
                const QString line = file.readLine().trimmed();
                if (const QString fault = faultOfLine(path, line); !fault.isEmpty())
                    faults << QString("%1:%2: %3: %4").arg(path).arg(number).arg(line, fault);
            }
        }
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void eachRuleCatchesItsFault_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* file, const char* line, const char* fault) {
            QTest::addRow("%s: %s", file, line) << file << line << fault;
        };
        row("src/model/a.h", R"(#include "search/solve.h")", "not below");
        row("src/model/a.h", R"(#include "../search/solve.h")", "not below");
        row("src/model/a.h", "#include <search/solve.h>", "not below");
        row("src/paint/a.h", R"(#include "search/solve.h")", "not below");
        row("src/search/core/a.h", R"(#include "search/solve.h")", "not below");
        row("src/gui/play/a.h", R"(#include "gui/frame/main_window.h")", "not below");
        row("src/cli/a.h", R"(#include "support/oracle.h")", "outside src/");
        row("src/cli/a.h", R"(#include "puzzles/hanoi/kind.h")", "private");
        row("src/puzzles/new/a.h", R"(#include "puzzles/hanoi/kind.h")", "private");
        row("src/puzzles/catalog.cpp", R"(#include "puzzles/hanoi/towers.h")", "private");
        row("src/puzzles/new/a.h", R"(#include "puzzles/catalog.h")", "know the catalog");
        row("src/puzzles/new/a.h", "#include <QString>", "without Qt");
        row("src/puzzles/new/solver/a.h", "#include <QtCore/QString>", "without Qt");
        row("tests/cli/a.h", R"(#include "console/goals.h")", "no such header");
        row("tests/cli/a.h", "#include <console/goals.h>", "no such header");
        row("CMakeLists.txt", "file(GLOB more src/gui/look/*.cpp)", "another layer");
        row("src/print/CMakeLists.txt", "file(GLOB more ../gui/look/*.cpp)", "another layer");
        row("src/gui/CMakeLists.txt", "target_sources(layer_print PRIVATE a.cpp)", "another layer");
    }

    void eachRuleCatchesItsFault() {
        QFETCH(QString, file);
        QFETCH(QString, line);
        QFETCH(QString, fault);
        QVERIFY2(faultOfLine(file, line).contains(fault), qPrintable(faultOfLine(file, line)));
    }

    void onlyANewPuzzleNeedsNoPlaceInTheTable() {
        QVERIFY(hasPlaceInLayout("src/puzzles/new/view/a.h"));
        QVERIFY(!hasPlaceInLayout("src/new/a.h"));
        QVERIFY(!hasPlaceInLayout("src/text/new/a.h"));
        QVERIFY(!hasPlaceInLayout("src/gui/new/a.h"));
        QVERIFY(!hasPlaceInLayout("src/lessons/a.h"));
    }
};

QTEST_APPLESS_MAIN(LayersTest)
#include "layers_test.moc"
