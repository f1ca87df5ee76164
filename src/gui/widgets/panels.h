#pragma once

#include "gui/widgets/card.h"

#include <string>
#include <vector>

class QLabel;
class QScrollArea;

// Small parts that the pages of the Compare view share.
namespace statewalk::gui {

constexpr int gapBetweenCards = 8;

/// Makes a card that holds the widgets in a column.
Card* makeCard(std::initializer_list<QWidget*> widgets);
/// Makes a scroll area with a transparent background, so that the card behind it shows.
QScrollArea* makeScrolling(QWidget* content, const QString& name = QWidget::tr("Details"));
/// Makes a label for HTML text in a subdued colour. The text wraps, and starts at the top.
QLabel* makeParagraph();
QString asBullets(const std::vector<std::string>& sentences);

} // namespace statewalk::gui
