#include "gui/frame/recent_menus.h"

#include "gui/widgets/controls.h"
#include "puzzles/catalog.h"
#include "text/input_error.h"

#include <QMenu>
#include <QRegularExpression>

#include <ranges>

namespace statewalk::gui {
namespace {

QString titleOfWork(const WorkFile& file) {
    const QString time = QLocale().toString(file.saved, QLocale::ShortFormat);
    const auto kind = std::ranges::find(catalog(), file.kind, &PuzzleKind::name);
    const QString puzzle =
        kind == catalog().end() ? RecentMenus::tr("A puzzle") : toQt(kind->title);
    switch (file.type) {
    case WorkFile::Type::Drawing: return RecentMenus::tr("%1, drawn on %2").arg(puzzle, time);
    case WorkFile::Type::Text: return RecentMenus::tr("%1, typed on %2").arg(puzzle, time);
    default: return RecentMenus::tr("%1, played on %2").arg(puzzle, time);
    }
}

/// The start that some rules give, cut short if need be. It is empty if there is none.
QString startIn(const QString& rules) {
    constexpr int longest = 30;
    static const QRegularExpression fact(R"(^start\((.+?)\)\s*(\.|:-))",
                                         QRegularExpression::MultilineOption);
    const QString start = fact.match(rules).captured(1).simplified();
    return start.size() > longest ? start.left(longest) + "..." : start;
}

QString titleOfRules(const WorkFile& file, const QString& time) {
    QString rules;
    try {
        rules = TypedTexts::textIn(file).trimmed();
    } catch (const InputError&) { // opening it gives the reason
        return RecentMenus::tr("Rules, typed on %1").arg(time);
    }
    const QString lines = QString::number(rules.count('\n') + 1);
    const QString start = withoutMnemonics(startIn(rules).toStdString());
    return start.isEmpty()
               ? RecentMenus::tr("Rules with no start (lines: %1), typed on %2").arg(lines, time)
               : RecentMenus::tr("Rules that start at %1 (lines: %2), typed on %3")
                     .arg(start, lines, time);
}

QString titleOfProlog(const WorkFile& file) {
    const QString time = QLocale().toString(file.saved, QLocale::ShortFormat);
    const auto kind = std::ranges::find(catalog(), TypedTexts::kindOf(file), &PuzzleKind::name);
    if (kind == catalog().end() || kind->writtenInProlog) return titleOfRules(file, time);
    return RecentMenus::tr("A heuristic for %1, typed on %2").arg(toQt(kind->title), time);
}

void sayIfEmpty(QMenu* menu) {
    if (menu->isEmpty()) menu->addAction(RecentMenus::tr("Nothing yet"))->setEnabled(false);
}

} // namespace

RecentMenus::RecentMenus(const WorkFolder& work, const TypedTexts& typed, GameFiles& files,
                         const Actions& actions)
    : work_(work), typed_(typed), files_(files) {
    connect(actions.recentWork, &QMenu::aboutToShow, this,
            [this, menu = actions.recentWork] { listWork(menu); });
    connect(actions.recentFiles, &QMenu::aboutToShow, this,
            [this, menu = actions.recentFiles] { listFiles(menu); });
}

void RecentMenus::listWork(QMenu* menu) {
    constexpr int mostInAGroup = 10;
    std::vector<WorkFile> drawings; // they cannot be made again, so they come first
    std::vector<WorkFile> games;
    for (const WorkFile& file : work_.files())
        if (file.type != WorkFile::Type::Start)
            (file.type == WorkFile::Type::Game ? games : drawings).push_back(file);

    menu->clear();
    for (const WorkFile& file : typed_.files())
        if (menu->actions().size() < 2 * mostInAGroup)
            menu->addAction(titleOfProlog(file), this, [this, file] { emit prologChosen(file); });
    if (!menu->isEmpty()) menu->addSeparator();
    for (const std::vector<WorkFile>& group : {drawings, games}) {
        for (const WorkFile& file : group | std::views::take(mostInAGroup))
            menu->addAction(titleOfWork(file), this, [this, file] {
                if (file.type == WorkFile::Type::Text)
                    emit textChosen(file);
                else
                    files_.openCopy(file.path);
            });
        if (!group.empty()) menu->addSeparator();
    }
    if (std::max(drawings.size(), games.size()) > mostInAGroup)
        menu->addAction(tr("Older work..."), this, [this] { files_.askAndOpenIn(work_.path()); });
    sayIfEmpty(menu);
}

void RecentMenus::listFiles(QMenu* menu) {
    menu->clear();
    menu->setToolTipsVisible(true);
    for (const QString& path : GameFiles::recentFiles())
        menu->addAction(withoutMnemonics(QFileInfo(path).fileName().toStdString()), this,
                        [this, path] { files_.open(path); })
            ->setToolTip("<p>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</p>");
    sayIfEmpty(menu);
}

} // namespace statewalk::gui
