#include "gui/parts/rules_button.h"

#include "gui/look/icons.h"
#include "gui/parts/popup_panel.h"
#include "gui/widgets/controls.h"
#include "search/core/courses.h"
#include "search/core/switches.h"
#include "text/input_error.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace statewalk::gui {
namespace {

bool areChanged(const SearchRules& rules) {
    return rules != SearchRules{.course = rules.course};
}

/// Shows the rules in force, and changes them. A change takes effect as soon as it is made.
class RulesPanel : public PopupPanel {
public:
    RulesPanel(const PlaySession& session, SearchRun& search, bool everySwitch, QWidget* parent)
        : PopupPanel(parent), session_(session), search_(search), everySwitch_(everySwitch),
          form_(new QFormLayout(this)), summary_(new QLabel),
          reset_(makeButton(RulesButton::tr("Undo my changes"))) {
        setAttribute(Qt::WA_DeleteOnClose);
        form_->setSizeConstraint(QLayout::SetFixedSize);
        form_->addRow(RulesButton::tr("Course"), makeCourseChoice(search));
        for (const SwitchInfo& info : switches()) {
            QWidget* field = info.values.empty() ? makeNumber(info) : makeList(info);
            field->setObjectName(toQt(info.title));
            form_->addRow(toQt(info.title), field);
            fields_[info.which] = field;
        }
        summary_->setWordWrap(true);
        summary_->setFixedWidth(fontMetrics().averageCharWidth() * 66);
        form_->addRow(summary_);
        form_->addRow(reset_);
        connect(reset_, &QPushButton::clicked, this,
                [this] { search_.setRules({.course = search_.rules().course}); });
        connect(&search, &SearchRun::methodChanged, this, &RulesPanel::refresh);
        refresh();
    }

private:
    QWidget* makeList(const SwitchInfo& info) {
        QComboBox* list = makeChoice(toQt(info.title));
        for (const SwitchInfo::Value& value : info.values)
            list->addItem(toQt(value.title), toQt(value.name));
        if (info.which == Switch::Order) {
            list->setEditable(true);
            list->setInsertPolicy(QComboBox::NoInsert);
            list->setCompleter(nullptr);
            list->setToolTip(RulesButton::tr("Choose an order, or type the moves that come first"));
            connect(list->lineEdit(), &QLineEdit::textEdited, this,
                    [this](const QString& text) { change(Switch::Order, text); });
        }
        connect(list, &QComboBox::currentIndexChanged, this, [this, list, which = info.which] {
            change(which, list->currentData().toString());
        });
        return list;
    }

    QWidget* makeNumber(const SwitchInfo& info) {
        const bool whole = info.which != Switch::Weight;
        auto* number = new QDoubleSpinBox;
        number->setDecimals(whole ? 0 : 2);
        number->setSingleStep(whole ? 1 : 0.25);
        number->setRange(info.which == Switch::DepthLimit ? 0 : number->singleStep(), 100'000);
        connect(
            number, &QDoubleSpinBox::valueChanged, this,
            [this, which = info.which](double value) { change(which, QString::number(value)); });
        return number;
    }

    void change(Switch which, const QString& value) {
        const QScopedValueRollback beingChanged(changing_, fields_.at(which));
        try {
            SearchRules rules = search_.rules();
            setSwitch(rules, which, value.toStdString());
            const SuccessorOrder readable(*session_.puzzle(), rules.order);
            search_.setRules(rules);
            refresh();
        } catch (const InputError& error) {
            summary_->setText("<p>" + QString(error.what()).toHtmlEscaped() + "</p>");
        }
    }

    static void showValue(QWidget* field, const QString& value) {
        const QSignalBlocker quiet(field);
        if (auto* number = qobject_cast<QDoubleSpinBox*>(field))
            return number->setValue(value.toDouble());
        auto* list = qobject_cast<QComboBox*>(field);
        list->setCurrentIndex(list->findData(value));
        if (list->currentIndex() < 0) list->setEditText(value);
    }

    [[nodiscard]] bool offers(Switch which, const SearchRules& inForce) const {
        // Under a course, each algorithm has its own value, so no one value could be shown.
        if (everySwitch_)
            return which != Switch::IgnoreGoal &&
                   (inForce.course.empty() || inForce.chosen.contains(which) ||
                    std::ranges::find(switches(), which, &SwitchInfo::which)->values.empty());
        const Algorithm& algorithm = search_.algorithm();
        return algorithm.takes(which) || algorithm.under(inForce).takes(which);
    }

    void refresh() {
        const SearchRules& asked = search_.rules();
        const SearchRules inForce = everySwitch_ ? asked : search_.algorithm().inForce(asked);
        for (const auto& [which, field] : fields_) {
            form_->setRowVisible(field, offers(which, inForce));
            if (field != changing_) showValue(field, toQt(valueOf(inForce, which)));
        }
        reset_->setEnabled(areChanged(asked));
        summary_->setText(
            everySwitch_ ? RulesButton::tr("Each search follows the rules that make sense for it.")
                         : rulesAsHtml(search_.algorithm(), asked, *session_.puzzle()));
    }

    const PlaySession& session_;
    SearchRun& search_;
    bool everySwitch_;
    QFormLayout* form_;
    QLabel* summary_;
    QPushButton* reset_;
    std::map<Switch, QWidget*> fields_;
    QWidget* changing_ =
        nullptr; ///< the field in which the user is typing, which must stay as it is
};

} // namespace

RulesButton::RulesButton(const PlaySession& session, SearchRun& search, Offering offering,
                         QWidget* parent)
    : QPushButton(parent), session_(session), search_(search), offering_(offering) {
    setFocusPolicy(Qt::TabFocus);
    setObjectName("rules");
    setToolTip(tr("See the exact rules of the search, change them, or choose a course"));
    setIcon(gui::icon(Glyph::Down));
    const auto label = [this] {
        // A course is remembered from day to day, so it must not be out of sight.
        const SearchRules& rules = search_.rules();
        setText(areChanged(rules)      ? tr("Options (changed)")
                : rules.course.empty() ? tr("Options")
                                       : tr("Options (%1)").arg(toQt(rules.course).toUpper()));
    };
    connect(&search, &SearchRun::methodChanged, this, label);
    connect(this, &QPushButton::clicked, this, &RulesButton::dropDown);
    label();
}

void RulesButton::dropDown() {
    auto* panel = new RulesPanel(session_, search_, offering_ == Offering::EverySwitch, this);
    panel->dropDown();
}

QComboBox* makeCourseChoice(SearchRun& search) {
    QComboBox* choice = makeChoice(RulesButton::tr("Course"));
    choice->setObjectName("course");
    choice->setToolTip(RulesButton::tr("Search by the same rules as a well-known course"));
    choice->addItem(RulesButton::tr("No course"), QString());
    for (const Course& course : courses())
        choice->addItem(toQt(course.title), toQt(course.name));
    const auto show = [choice, &search] {
        const QSignalBlocker quiet(choice);
        choice->setCurrentIndex(std::max(0, choice->findData(toQt(search.rules().course))));
    };
    QObject::connect(&search, &SearchRun::methodChanged, choice, show);
    QObject::connect(choice, &QComboBox::currentIndexChanged, &search, [choice, &search] {
        // Whoever picks a course wants all of its rules, so only the numbers stay.
        SearchRules rules{.course = choice->currentData().toString().toStdString()};
        for (const Switch which :
             {Switch::DepthLimit, Switch::Weight, Switch::BeamWidth, Switch::IgnoreGoal})
            if (search.rules().chosen.contains(which))
                setSwitch(rules, which, valueOf(search.rules(), which));
        search.setRules(rules);
    });
    show();
    return choice;
}

QString rulesAsHtml(const Algorithm& algorithm, const SearchRules& rules, const Puzzle& puzzle) {
    QString items =
        "<li>" + RulesButton::tr("A successor is a state that is one move away.") + "</li>";
    for (const std::string& sentence : describeRules(algorithm, rules, puzzle))
        items += "<li>" + toQt(sentence).toHtmlEscaped() + "</li>";
    return "<ul style='margin-left:-24px'>" + items + "</ul>";
}

} // namespace statewalk::gui
