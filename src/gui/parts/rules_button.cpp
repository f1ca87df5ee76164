#include "gui/parts/rules_button.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "text/input_error.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>

namespace statewalk::gui {
namespace {

/// A change takes effect as soon as it is made.
class RulesPanel : public QFrame {
public:
    RulesPanel(const PlaySession& session, SearchRun& search, bool everySwitch, QWidget* parent)
        : QFrame(parent, Qt::Popup), session_(session), search_(search), everySwitch_(everySwitch),
          form_(new QFormLayout(this)), summary_(new QLabel) {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(StyledPanel);
        form_->setContentsMargins(14, 14, 14, 14);
        addOrder();
        addChoice(Switch::TieBreak, RulesButton::tr("Ties"), &SearchRules::tieBreak,
                  {RulesButton::tr("First in leaves first"),
                   RulesButton::tr("Last in leaves first"),
                   RulesButton::tr("Lowest h leaves first")});
        addChoice(
            Switch::GoalTest, RulesButton::tr("Goal test"), &SearchRules::testOnGeneration,
            {RulesButton::tr("On leaving the frontier"), RulesButton::tr("On being generated")});
        addChoice(Switch::TreeSearch, RulesButton::tr("Duplicates"), &SearchRules::treeSearch,
                  {RulesButton::tr("Skip them (graph search)"),
                   RulesButton::tr("Keep them (tree search)")});
        addNumber(Switch::DepthLimit, RulesButton::tr("Depth limit"), &SearchRules::depthLimit, 0);
        addNumber(Switch::Weight, RulesButton::tr("Weight"), &SearchRules::weight, 0);
        addNumber(Switch::BeamWidth, RulesButton::tr("Beam width"), &SearchRules::beamWidth, 1);
        summary_->setWordWrap(true);
        summary_->setFixedWidth(fontMetrics().averageCharWidth() * 60);
        form_->addRow(summary_);
        summarise();
    }

private:
    void addRow(Switch which, const QString& title, QWidget* field) {
        field->setObjectName(title);
        form_->addRow(title, field);
        form_->setRowVisible(field, everySwitch_ || search_.algorithm().takes(which));
    }

    void addOrder() {
        auto* order = new QLineEdit(toQt(search_.rules().order));
        order->setPlaceholderText(RulesButton::tr("usual, reversed, or a list of moves"));
        connect(order, &QLineEdit::textEdited, this, [this](const QString& text) {
            try {
                const SuccessorOrder readable(*session_.puzzle(), text.toStdString());
                change(&SearchRules::order, text.toStdString());
            } catch (const InputError& error) {
                summary_->setText("<p>" + QString(error.what()).toHtmlEscaped() + "</p>");
            }
        });
        addRow(Switch::Order, RulesButton::tr("Successor order"), order);
    }

    template <class Value>
    void addChoice(Switch which, const QString& title, Value SearchRules::* field,
                   const QStringList& names) {
        QComboBox* choice = makeChoice(title);
        choice->addItems(names);
        choice->setCurrentIndex(static_cast<int>(search_.rules().*field));
        connect(choice, &QComboBox::currentIndexChanged, this,
                [=, this](int index) { change(field, static_cast<Value>(index)); });
        addRow(which, title, choice);
    }

    template <class Value>
    void addNumber(Switch which, const QString& title, Value SearchRules::* field, int least) {
        auto* number = new QDoubleSpinBox;
        number->setDecimals(std::is_integral_v<Value> ? 0 : 2);
        number->setSingleStep(std::is_integral_v<Value> ? 1 : 0.25);
        number->setRange(least, 100'000);
        number->setValue(search_.rules().*field);
        connect(number, &QDoubleSpinBox::valueChanged, this,
                [=, this](double value) { change(field, static_cast<Value>(value)); });
        addRow(which, title, number);
    }

    template <class Value>
    void change(Value SearchRules::* field, const Value& value) {
        SearchRules rules = search_.rules();
        rules.*field = value;
        search_.setRules(rules);
        summarise();
    }

    void summarise() {
        summary_->setText(
            everySwitch_
                ? RulesButton::tr("Each algorithm obeys the switches that make sense for it.")
                : rulesAsHtml(search_.algorithm(), search_.rules(), *session_.puzzle()));
    }

    const PlaySession& session_;
    SearchRun& search_;
    bool everySwitch_;
    QFormLayout* form_;
    QLabel* summary_;
};

} // namespace

RulesButton::RulesButton(const PlaySession& session, SearchRun& search, Offering offering,
                         QWidget* parent)
    : QPushButton(parent), session_(session), search_(search), offering_(offering) {
    setFocusPolicy(Qt::TabFocus);
    setIcon(gui::icon(Glyph::Down));
    const auto label = [this] {
        setText(search_.rules() == SearchRules{} ? tr("Rules") : tr("Rules (changed)"));
    };
    connect(&search, &SearchRun::methodChanged, this, label);
    connect(this, &QPushButton::clicked, this, &RulesButton::dropDown);
    label();
}

void RulesButton::dropDown() {
    auto* panel = new RulesPanel(session_, search_, offering_ == Offering::EverySwitch, this);
    panel->adjustSize();
    const QPoint below = mapToGlobal(rect().bottomLeft()) + QPoint(0, 4);
    panel->move(std::min(below.x(), screen()->availableGeometry().right() - panel->width()),
                below.y());
    panel->show();
}

QString rulesAsHtml(const Algorithm& algorithm, const SearchRules& rules, const Puzzle& puzzle) {
    QString items;
    for (const std::string& sentence : describeRules(algorithm, rules, puzzle))
        items += "<li>" + toQt(sentence).toHtmlEscaped() + "</li>";
    return "<ul style='margin-left:-24px'>" + items + "</ul>";
}

} // namespace statewalk::gui
