#include "gui/statespace/rule_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "text/message.h"
#include "text/strings.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace statewalk::gui {

RuleCard::RuleCard()
    : ruleHeading_(makeHeading(tr("The rule"), 1.15)),
      aboutRule_(
          makeQuietLabel(tr("A rule says how to find the moves. Books call this “intensional”."))),
      rule_(makeWrappingLabel()), code_(new QPlainTextEdit), listHeading_(makeHeading({}, 1.15)),
      notation_(makeButton(tr("Notation"))), aboutList_(makeQuietLabel()), moves_(new MoveTable) {
    aboutRule_->setWordWrap(true);
    aboutList_->setWordWrap(true);
    rule_->setObjectName("ruleInWords");
    code_->setObjectName("ruleAsCode");
    code_->setAccessibleName(tr("The rule, in Prolog"));
    code_->setReadOnly(true);
    code_->setTabChangesFocus(true);
    code_->setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()));
    code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    code_->setMinimumHeight(80);
    listHeading_->setObjectName("listSize");
    listHeading_->setWordWrap(true);
    moves_->setMinimumHeight(190);
    moves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(ruleHeading_);
    column->addWidget(aboutRule_);
    column->addWidget(rule_);
    column->addWidget(code_, 2);
    column->addSpacing(6);
    notation_->setCheckable(true);
    notation_->setToolTip(tr("Write the moves as a program would, instead of drawing them."));
    connect(notation_, &QPushButton::toggled, moves_, &MoveTable::showNotation);
    auto* row = new QHBoxLayout;
    row->addWidget(listHeading_, 1);
    row->addWidget(notation_);
    column->addLayout(row);
    column->addWidget(aboutList_);
    column->addWidget(moves_, 3);

    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(12, 8, 8, 8);
    outer->addWidget(makeScrolling(content, tr("The rule and the list")));
    arrange();
}

void RuleCard::setBesideEditor(bool beside) {
    besideEditor_ = beside;
    arrange();
}

void RuleCard::arrange() {
    const bool listOnly = inProlog_ && besideEditor_;
    ruleHeading_->setHidden(listOnly);
    aboutRule_->setHidden(listOnly);
    rule_->setHidden(inProlog_);
    code_->setVisible(inProlog_ && !listOnly);
    aboutList_->setText(
        listOnly ? tr("Your rules say how to find the moves, and this list names them all. Books "
                      "call the rules “intensional”, and the list “extensional”.")
                 : tr("A list names every move. Books call this “extensional”."));
}

void RuleCard::clear() {
    rule_->clear();
    code_->clear();
    listHeading_->setText(tr("The list"));
    moves_->hide();
}

void RuleCard::setSpaceLayout(const SpaceLayoutPtr& spaceLayout) {
    const QString code = toQt(spaceLayout->puzzle->ruleAsCode());
    if (code != code_->toPlainText()) code_->setPlainText(code);
    // The user's own terms can be read in a small row, and their pictures often cannot.
    if (std::exchange(inProlog_, !code.isEmpty()) != !code.isEmpty())
        notation_->setChecked(inProlog_);
    arrange();
    moves_->show();
    rule_->setText(toQt(join(spaceLayout->puzzle->ruleInWords(), " ")));
    moves_->setSpaceLayout(spaceLayout);
    listHeading_->setText(
        spaceLayout->graph
            ? tr("The list: %1").arg(toQt(sayMoves(spaceLayout->graph->arcs().size())))
            : tr("The list is too long, so these are your moves only"));
}

} // namespace statewalk::gui
