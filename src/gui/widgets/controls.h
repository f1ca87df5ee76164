#pragma once

#include <QString>

#include <functional>
#include <string>

class QAction;
class QComboBox;
class QLabel;
class QPushButton;
class QWidget;

// Functions that make the small controls that every panel uses. Clicking one of them leaves the
// keyboard focus on the board, so the board's keys still work. Tab reaches them all.
namespace statewalk::gui {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

enum class Caption { Shown, Hidden };

QPushButton* makeButton(const QString& text);
/// Makes a button whose text, icon and state follow an action.
QPushButton* makeButton(QAction* action, Caption caption = Caption::Shown);
/// Ties a form's button to an action, as makeButton() ties a new one.
void bindButton(QPushButton* button, QAction* action, Caption caption = Caption::Shown);
/// Makes the Zoom out, Zoom in and Fit buttons, which call `zoom` with -1, 1 and 0.
QWidget* makeZoomButtons(QWidget* parent, const std::function<void(int)>& zoom);
QComboBox* makeChoice(const QString& name);

/// Makes a label that never reads its text as markup.
QLabel* makeLabel(const QString& text = {});
QLabel* makeQuietLabel(const QString& text = {});
QLabel* makeHeading(const QString& text, double scale = 1.1);
QLabel* makeWrappingLabel(const QString& text = {});
/// Sets the size of all text in the application. Headings keep their proportion to the rest.
void resizeAllText(double points);

/// Lists a widget in the menus that copy and save pictures.
void offerAsPicture(QWidget* widget, const QString& title);
/// The title that offerAsPicture() gave a widget. Empty if it has none.
QString pictureTitleOf(const QWidget* widget);

/// Escapes "&" for buttons and menus, which would otherwise read it as marking a shortcut key.
QString withoutMnemonics(const std::string& text);

} // namespace statewalk::gui
