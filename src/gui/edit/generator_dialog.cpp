#include "gui/edit/generator_dialog.h"

#include "gui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace statewalk::gui {

GeneratorDialog::GeneratorDialog(const Generator& generator, QWidget* parent) : QDialog(parent) {
    setWindowTitle(toQt(generator.title));
    setMinimumWidth(300);
    auto* form = new QFormLayout(this);
    for (const Generator::Number& number : generator.numbers) {
        QSpinBox* field = fields_.emplace_back(new QSpinBox);
        field->setRange(number.least, number.most);
        field->setValue(
            number.usual.value_or(QRandomGenerator::global()->bounded(number.least, number.most)));
        form->addRow(toQt(number.title), field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<int> GeneratorDialog::numbers() const {
    std::vector<int> values;
    values.reserve(fields_.size());
    for (const QSpinBox* field : fields_)
        values.push_back(field->value());
    return values;
}

} // namespace statewalk::gui
