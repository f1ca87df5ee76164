#include "gui/view/actions.h"

#include "files/translation.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/built_in.h"
#include "paint/theme.h"
#include "session/site.h"

#include <QActionGroup>
#include <QMenuBar>

namespace statewalk::gui {

QAction* Actions::make(const char* name, const QString& text, const char* shortcuts,
                       std::optional<Glyph> glyph, const QString& tip) {
    QAction* action = window_->addAction(text);
    action->setObjectName(name);
    if (*shortcuts != '\0') action->setShortcuts(QKeySequence::listFromString(shortcuts));
    if (glyph) action->setIcon(icon(*glyph));
    action->setToolTip(tip);
    return action;
}

Actions::Actions(QWidget* window)
    : shades(new QActionGroup(window)), lessons(new QActionGroup(window)), window_(window) {
    open = make("open", tr("&Open..."), "Ctrl+O");
    recentWork = new QMenu(tr("Recent &work"), window_);
    recentFiles = new QMenu(tr("&Recent files"), window_);
    materials = make("materials", tr("&Class material..."));
    materials->setVisible(!site().materials.isEmpty());
    exampleFiles = make("exampleFiles", tr("&Example files..."));
    exampleFiles->setVisible(!installedFolder("examples").isEmpty());
    save = make("save", tr("&Save"), "Ctrl+S");
    saveAs = make("saveAs", tr("Save &as..."), "Ctrl+Shift+S");
    exportMap = make("exportMap", tr("Save the &maze or graph alone..."));
    quit = make("quit", tr("&Quit"), "Ctrl+Q");

    undo = make("undo", tr("&Undo"), "Ctrl+Z", Glyph::Undo);
    redo = make("redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", Glyph::Redo);
    copy = make("copy", tr("&Copy this state"), "Ctrl+C");
    paste = make("paste", tr("&Paste a new start"), "Ctrl+V");
    edit = make("edit", tr("&Edit..."), "Ctrl+E", Glyph::Edit, tr("Set your own start and goal"));
    restart = make("restart", tr("Re&set"), "Ctrl+R", Glyph::Restart, tr("Go back to the start"));

    hint = make("hint", tr("&Hint"), "Ctrl+H", Glyph::Hint, tr("Show a good next move"));
    solve = make("solve", tr("&Solve"), "Ctrl+Return; Ctrl+Enter", Glyph::Solve,
                 tr("Find a shortest way from here"));
    if (!site().hint) hint->setToolTip(tr("Your teacher has turned Hint off"));
    if (!site().solve) solve->setToolTip(tr("Your teacher has turned Solve off"));
    play = make("play", tr("&Play"), "Space", Glyph::Play);
    forward = make("forward", tr("Step &forward"), ".", Glyph::Forward);
    back = make("back", tr("Step &back"), ",", Glyph::Back);
    first = make("first", tr("F&irst"), "Home", Glyph::First);
    last = make("last", tr("&Last"), "End", Glyph::Last);

    guide = make("guide", tr("&Guide"), "F1");
    keys = make("keys", tr("&Keys"));
    about = make("about", tr("&About Statewalk"));
    makeLookActions();
    makeTeachingActions();
}

void Actions::makeLookActions() {
    terminal = make("terminal", tr("&Terminal"), "Ctrl+T", Glyph::Terminal,
                    tr("Show the same moves as a terminal of 1978 draws them"));
    fillWindow =
        make("fillWindow", tr("Terminal &fills the window"), "Ctrl+Shift+T", Glyph::Enlarge);
    terminal->setCheckable(true);
    fillWindow->setCheckable(true);
    const auto addShade = [&](const char* name, const QString& text, Shade shade) {
        QAction* action = shades->addAction(make(name, text));
        action->setCheckable(true);
        action->setData(static_cast<int>(shade));
    };
    addShade("systemShade", tr("Colours of the &desktop"), Shade::System);
    addShade("lightShade", tr("&Light"), Shade::Light);
    addShade("darkShade", tr("Dar&k"), Shade::Dark);
    addShade("highContrastShade", tr("High &contrast"), Shade::HighContrast);
    addShade("colourBlindShade", tr("Safe for colour &blindness"), Shade::ColourBlind);
    reduceMotion = make("reduceMotion", tr("Reduce &motion"));
    reduceMotion->setCheckable(true);

    present = make("present", tr("&Present"), "F5", Glyph::Enlarge, tr("Start or stop presenting"));
    present->setCheckable(true);
    goOn = make("goOn", tr("Go &on"), "PgDown");
    goBack = make("goBack", tr("Go b&ack"), "PgUp");
    copyPicture = make("copyPicture", tr("Copy the main pict&ure"), "Ctrl+Shift+C");
    picturesToCopy = new QMenu(tr("Copy a p&icture"), window_);
    picturesToSave = new QMenu(tr("Save a &picture"), window_);
}

void Actions::makeTeachingActions() {
    for (const QString& path : builtInLessons())
        lessons
            ->addAction(make("lesson", '&' + withoutMnemonics(titleOfLesson(path).toStdString())))
            ->setData(path);
    openLesson = make("openLesson", tr("&Open a lesson of your own..."));
    copyLesson = make("copyLesson", tr("Save a &copy of this lesson, to edit..."));
    quiz = make("quiz", tr("&Predict the next step"), "Ctrl+P", {},
                tr("Guess which node the search takes next"));
    quiz->setIconText(tr("Quiz"));
    worksheet = make("worksheet", tr("Make a &worksheet..."));
    mark = make("mark", tr("&Mark answers..."));
    lessons->setEnabled(site().solve); // they all show solutions
    for (QAction* action : {openLesson, quiz, worksheet, mark})
        action->setEnabled(site().solve);
}

void Actions::fillMenus(QMenuBar* bar) const {
    const auto addMenu = [&](const QString& title, const QList<QList<QAction*>>& groups) {
        QMenu* menu = bar->addMenu(title);
        for (const QList<QAction*>& group : groups) {
            menu->addSeparator();
            menu->addActions(group);
        }
    };
    addMenu(tr("&File"),
            {{open, recentWork->menuAction(), recentFiles->menuAction(), materials, exampleFiles},
             {save, saveAs, exportMap, picturesToSave->menuAction()},
             {quit}});
    addMenu(tr("&Edit"), {{undo, redo},
                          {copy, paste},
                          {copyPicture, picturesToCopy->menuAction()},
                          {edit, restart}});
    addMenu(tr("&Moves"), {{hint, solve}, {play, forward, back, first, last}});
    addMenu(tr("&View"),
            {{terminal, fillWindow}, {present, goOn, goBack}, shades->actions(), {reduceMotion}});
    addMenu(tr("&Lessons"),
            {lessons->actions(), {openLesson, copyLesson}, {quiz}, {worksheet, mark}});
    addMenu(tr("&Help"), {{guide, keys, about}});
}

} // namespace statewalk::gui
