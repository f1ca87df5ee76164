#include "gui/compare/parts.h"

#include "gui/widgets/controls.h"
#include "model/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace statewalk::gui {

Card* makeCard(std::initializer_list<QWidget*> widgets) {
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(9, 8, 9, 8);
    column->setSpacing(4);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return card;
}

QScrollArea* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QLabel* makeParagraph() {
    QLabel* label = makeQuietLabel();
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QString asBullets(const std::vector<std::string>& sentences) {
    return toQt(join(sentences, "\n", [](const std::string& sentence) { return "• " + sentence; }));
}

} // namespace statewalk::gui
