#include "gui/edit/generator_dialog.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/tab_order.h"
#include "ui_generator_dialog.h"

#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace statewalk::gui {

GeneratorDialog::GeneratorDialog(const Generator& generator, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::GeneratorDialog>()) {
    ui_->setupUi(this);
    setWindowTitle(toQt(generator.title));

    for (const Generator::Number& number : generator.numbers) {
        QSpinBox* field = fields_.emplace_back(new QSpinBox);
        field->setRange(number.least, number.most);
        field->setValue(
            number.usual.value_or(QRandomGenerator::global()->bounded(number.least, number.most)));
        ui_->fields->insertRow(ui_->fields->rowCount() - 1, toQt(number.title), field);
    }
    setTabOrderFromLayout(*this);
}

GeneratorDialog::~GeneratorDialog() = default;

std::vector<int> GeneratorDialog::numbers() const {
    std::vector<int> values;
    values.reserve(fields_.size());
    for (const QSpinBox* field : fields_)
        values.push_back(field->value());
    return values;
}

} // namespace statewalk::gui
