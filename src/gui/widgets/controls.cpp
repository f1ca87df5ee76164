#include "gui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace statewalk::gui {
namespace {

constexpr auto headingScale = "headingScale";

void sizeHeading(QWidget& heading) {
    QFont font = QApplication::font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * heading.property(headingScale).toDouble());
    heading.setFont(font);
}

} // namespace

QPushButton* makeButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setIconSize({18, 18});
    button->setAttribute(Qt::WA_Hover);
    return button;
}

QPushButton* makeButton(QAction* action, Caption caption) {
    QPushButton* button = makeButton(QString());
    bindButton(button, action, caption);
    return button;
}

void bindButton(QPushButton* button, QAction* action, Caption caption) {
    const auto follow = [=] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (caption == Caption::Shown) button->setText(action->iconText());
        button->setAccessibleName(action->iconText());
        button->setToolTip(keys.isEmpty() ? action->toolTip()
                                          : QStringLiteral("%1 (%2)").arg(action->toolTip(), keys));
        button->setIcon(action->icon());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

QWidget* makeZoomButtons(QWidget* parent, const std::function<void(int)>& zoom) {
    auto* buttons = new QWidget(parent);
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](const QString& text, const QString& name, int steps) {
        QPushButton* button = makeButton(text);
        button->setToolTip(name);
        button->setAccessibleName(name);
        QObject::connect(button, &QPushButton::clicked, buttons, [=] { zoom(steps); });
        row->addWidget(button);
    };
    add(QStringLiteral("−"), QWidget::tr("Zoom out"), -1);
    add(QStringLiteral("+"), QWidget::tr("Zoom in"), 1);
    add(QWidget::tr("Fit"), QWidget::tr("Show all of it"), 0);
    return buttons;
}

QComboBox* makeChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return choice;
}

QLabel* makeLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeQuietLabel(const QString& text) {
    QLabel* label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text, double scale) {
    QLabel* label = makeLabel(text);
    label->setProperty(headingScale, scale);
    sizeHeading(*label);
    return label;
}

QLabel* makeWrappingLabel(const QString& text) {
    QLabel* label = makeLabel(text);
    label->setWordWrap(true);
    return label;
}

void resizeAllText(double points) {
    QFont font = QApplication::font();
    font.setPointSizeF(points);
    QApplication::setFont(font);
    for (QWidget* widget : QApplication::allWidgets())
        if (widget->property(headingScale).isValid()) sizeHeading(*widget);
}

void offerAsPicture(QWidget* widget, const QString& title) {
    widget->setProperty("pictureTitle", title);
}

QString pictureTitleOf(const QWidget* widget) {
    return widget->property("pictureTitle").toString();
}

QString withoutMnemonics(const std::string& text) {
    return toQt(text).replace('&', QStringLiteral("&&"));
}

} // namespace statewalk::gui
