#include "gui/search/more_button.h"

#include "gui/look/icons.h"
#include "gui/parts/popup_panel.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace statewalk::gui {

SearchPanels::SearchPanels(SidePanels& panels)
    : code(panels.switchOf("search/code")), frontier(panels.switchOf("search/frontier")),
      table(panels.switchOf("search/table")) {
    code->setText(MoreButton::tr("Pseudo-code"));
    code->setToolTip(MoreButton::tr("The steps of the algorithm, written like a program"));
    frontier->setText(MoreButton::tr("Frontier and counters"));
    frontier->setToolTip(MoreButton::tr("What is waiting to be explored, and the work so far"));
    table->setText(MoreButton::tr("Table"));
    table->setToolTip(MoreButton::tr("The search as you would write it on paper"));
}

MoreButton::MoreButton(const SearchPanels& panels, SearchRun& search, QWidget* zoomButtons)
    : QPushButton(tr("More")) {
    setObjectName("more");
    setFocusPolicy(Qt::TabFocus);
    setIcon(gui::icon(Glyph::Down));
    setToolTip(tr("Pseudo-code, frontier, table, step size and zoom"));
    auto* popup = new PopupPanel(this);
    connect(this, &QPushButton::clicked, popup, &PopupPanel::dropDown);

    auto* column = new QVBoxLayout(popup);
    column->addWidget(makeQuietLabel(tr("Show beside the picture")));
    const auto addSwitch = [=](QAction* action, const char* name) {
        QPushButton* button = makeButton(action);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, popup, &QWidget::hide);
        column->addWidget(button);
    };
    addSwitch(panels.code, "showCode");
    addSwitch(panels.frontier, "showFrontier");
    addSwitch(panels.table, "showTable");

    QComboBox* stride = makeChoice(tr("How far one step goes"));
    stride->setObjectName("stride");
    stride->addItems({tr("Step by line"), tr("Step by node")}); // in the order of Stride
    stride->setCurrentIndex(static_cast<int>(search.stride()));
    connect(stride, &QComboBox::currentIndexChanged, this,
            [&search](int index) { search.setStride(static_cast<SearchRun::Stride>(index)); });
    column->addSpacing(6);
    column->addWidget(makeQuietLabel(stride->accessibleName()));
    column->addWidget(stride);
    column->addSpacing(6);
    column->addWidget(makeQuietLabel(tr("Zoom the tree")));
    column->addWidget(zoomButtons);
}

} // namespace statewalk::gui
