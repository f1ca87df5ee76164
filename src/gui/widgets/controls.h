#pragma once

#include <QString>

#include <functional>
#include <string>

class QAction;
class QComboBox;
class QLabel;
class QPushButton;
class QWidget;

// Makers of the small parts that every panel uses. A click on any of them leaves the keyboard
// with the board, so that its keys go on working; Tab still reaches them all.
namespace statewalk::gui {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

enum class Caption { Shown, Hidden };

QPushButton* makeButton(const QString& text);
/// It takes its words, icon and state from the action, and keeps them up to date.
QPushButton* makeButton(QAction* action, Caption caption = Caption::Shown);
/// Ties a form's button to an action, as makeButton() ties a new one.
void bindButton(QPushButton* button, QAction* action, Caption caption = Caption::Shown);
/// Out, in and Fit, which call `zoom` with -1, 1 and 0.
QWidget* makeZoomButtons(QWidget* parent, const std::function<void(int)>& zoom);
QComboBox* makeChoice(const QString& name);

/// It never reads its text as markup.
QLabel* makeLabel(const QString& text = {});
QLabel* makeQuietLabel(const QString& text = {});
QLabel* makeHeading(const QString& text, double scale = 1.1);
QLabel* makeWrappingLabel(const QString& text = {});
/// Headings keep their proportion to the rest.
void resizeAllText(double points);

/// Lists it in the menus that copy and save pictures.
void offerAsPicture(QWidget* widget, const QString& title);
/// Empty for a widget that is not offered.
QString pictureTitleOf(const QWidget* widget);

/// For buttons and menus, which would take "&" for a key's mark.
QString withoutMnemonics(const std::string& text);

} // namespace statewalk::gui
