#include "gui/frame/form_actions.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/built_in.h"
#include "paint/theme.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QCoreApplication>

namespace statewalk::gui {

namespace {

void addIcons(const Actions& actions) {
    actions.undo->setIcon(icon(Glyph::Undo));
    actions.redo->setIcon(icon(Glyph::Redo));
    actions.edit->setIcon(icon(Glyph::Edit));
    actions.prologEditor->setIcon(icon(Glyph::Edit));
    actions.restart->setIcon(icon(Glyph::Restart));
    actions.hint->setIcon(icon(Glyph::Hint));
    actions.solve->setIcon(icon(Glyph::Solve));
    actions.play->setIcon(icon(Glyph::Play));
    actions.forward->setIcon(icon(Glyph::Forward));
    actions.back->setIcon(icon(Glyph::Back));
    actions.first->setIcon(icon(Glyph::First));
    actions.last->setIcon(icon(Glyph::Last));
    actions.terminal->setIcon(icon(Glyph::Terminal));
    actions.fillWindow->setIcon(icon(Glyph::Enlarge));
    actions.present->setIcon(icon(Glyph::Enlarge));
}

void labelShades(const Ui::MainWindow& form) {
    form.systemShade->setData(static_cast<int>(Shade::System));
    form.lightShade->setData(static_cast<int>(Shade::Light));
    form.darkShade->setData(static_cast<int>(Shade::Dark));
    form.highContrastShade->setData(static_cast<int>(Shade::HighContrast));
    form.colourBlindShade->setData(static_cast<int>(Shade::ColourBlind));
}

QActionGroup* listLessons(QMenu* menu) {
    auto* lessons = new QActionGroup(menu);
    for (const QString& path : builtInLessons()) {
        QAction* lesson =
            lessons->addAction('&' + withoutMnemonics(titleOfLesson(path).toStdString()));
        lesson->setObjectName("lesson");
        lesson->setData(path);
    }
    menu->insertActions(menu->actions().constFirst(), lessons->actions());
    return lessons;
}

void showPermissions(const Actions& actions, Permissions permissions) {
    if (!permissions.hint)
        actions.hint->setToolTip(
            QCoreApplication::translate("MainWindow", "Your teacher has turned Hint off"));
    if (permissions.solve) return;
    actions.solve->setToolTip(
        QCoreApplication::translate("MainWindow", "Your teacher has turned Solve off"));
    actions.lessons->setEnabled(false); // they all show solutions
    for (QAction* action : {actions.openLesson, actions.quiz, actions.worksheet, actions.mark})
        action->setEnabled(false);
}

} // namespace

Actions completeActions(const Ui::MainWindow& form, Permissions permissions) {
    const Actions actions{.open = form.open,
                          .materials = form.materials,
                          .exampleFiles = form.exampleFiles,
                          .save = form.save,
                          .saveAs = form.saveAs,
                          .exportMap = form.exportMap,
                          .recentWork = form.recentWork,
                          .recentFiles = form.recentFiles,
                          .undo = form.undo,
                          .redo = form.redo,
                          .copy = form.copy,
                          .paste = form.paste,
                          .edit = form.edit,
                          .restart = form.restart,
                          .prologEditor = form.prologEditor,
                          .newRules = form.newRules,
                          .writeHeuristic = form.writeHeuristic,
                          .saveProlog = form.saveProlog,
                          .prologGuide = form.prologGuide,
                          .hint = form.hint,
                          .solve = form.solve,
                          .play = form.play,
                          .forward = form.forward,
                          .back = form.back,
                          .first = form.first,
                          .last = form.last,
                          .terminal = form.terminal,
                          .fillWindow = form.fillWindow,
                          .shades = form.shades,
                          .guide = form.guide,
                          .keys = form.keys,
                          .about = form.about,
                          .reduceMotion = form.reduceMotion,
                          .present = form.present,
                          .goOn = form.goOn,
                          .goBack = form.goBack,
                          .copyPicture = form.copyPicture,
                          .picturesToCopy = form.picturesToCopy,
                          .picturesToSave = form.picturesToSave,
                          .lessons = listLessons(form.lessonsMenu),
                          .openLesson = form.openLesson,
                          .copyLesson = form.copyLesson,
                          .quiz = form.quiz,
                          .worksheet = form.worksheet,
                          .mark = form.mark};
    actions.redo->setShortcuts({actions.redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    actions.solve->setShortcuts({actions.solve->shortcut(), Qt::CTRL | Qt::Key_Enter});
    addIcons(actions);
    labelShades(form);
    showPermissions(actions, permissions);
    return actions;
}

} // namespace statewalk::gui
