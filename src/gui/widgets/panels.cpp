#include "gui/widgets/panels.h"

#include "gui/widgets/controls.h"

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

QScrollArea* makeScrolling(QWidget* content, const QString& name) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setAccessibleName(name);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QLabel* makeParagraph() {
    QLabel* label = makeQuietLabel();
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QString asBullets(const std::vector<std::string>& sentences) {
    QString rows; // a table, because a list's indent is wide
    for (const std::string& sentence : sentences)
        rows += "<tr><td>•&nbsp;</td><td>" + toQt(sentence).toHtmlEscaped() + "</td></tr>";
    return "<table cellspacing=1>" + rows + "</table>";
}

} // namespace statewalk::gui
