#include "gui/frame/actions.h"

#include "gui/frame/help.h"
#include "gui/game/site.h"
#include "gui/look/icons.h"
#include "gui/look/theme.h"

#include <QActionGroup>
#include <QMenuBar>

namespace statewalk::gui {

Actions::Actions(QWidget* window) : shades(new QActionGroup(window)) {
    const auto make = [&](const char* name, const QString& text, const char* shortcuts = "",
                          std::optional<Glyph> glyph = {}, const QString& tip = {}) {
        QAction* action = window->addAction(text);
        action->setObjectName(name);
        if (*shortcuts != '\0') action->setShortcuts(QKeySequence::listFromString(shortcuts));
        if (glyph) action->setIcon(icon(*glyph));
        action->setToolTip(tip);
        return action;
    };
    open = make("open", tr("&Open..."), "Ctrl+O");
    materials = make("materials", tr("&Class material..."));
    materials->setVisible(!site().materials.isEmpty());
    exampleFiles = make("exampleFiles", tr("&Example files..."));
    exampleFiles->setVisible(!Help::installed("examples").isEmpty());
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

    guide = make("guide", tr("&Guide"));
    guide->setVisible(!Help::installed("guide").isEmpty());
    keys = make("keys", tr("&Keys"), "F1");
    about = make("about", tr("&About Statewalk"));
}

void Actions::fillMenus(QMenuBar* bar) const {
    const auto addMenu = [&](const QString& title, const QList<QList<QAction*>>& groups) {
        QMenu* menu = bar->addMenu(title);
        for (const QList<QAction*>& group : groups) {
            menu->addSeparator();
            menu->addActions(group);
        }
    };
    addMenu(tr("&File"), {{open, materials, exampleFiles}, {save, saveAs, exportMap}, {quit}});
    addMenu(tr("&Edit"), {{undo, redo}, {copy, paste}, {edit, restart}});
    addMenu(tr("&Moves"), {{hint, solve}, {play, forward, back, first, last}});
    addMenu(tr("&View"), {{terminal, fillWindow}, shades->actions()});
    addMenu(tr("&Help"), {{guide, keys, about}});
}

} // namespace statewalk::gui
