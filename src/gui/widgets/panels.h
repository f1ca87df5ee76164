#pragma once

#include "gui/widgets/card.h"

#include <string>
#include <vector>

class QLabel;
class QScrollArea;

// Small parts that the pages of the Compare view share.
namespace statewalk::gui {

constexpr int gapBetweenCards = 8;

/// Its layout is a column that holds the widgets.
Card* makeCard(std::initializer_list<QWidget*> widgets);
/// It shows the card behind it.
QScrollArea* makeScrolling(QWidget* content, const QString& name = QWidget::tr("Details"));
/// Quiet HTML that wraps, and starts at the top.
QLabel* makeParagraph();
QString asBullets(const std::vector<std::string>& sentences);

} // namespace statewalk::gui
