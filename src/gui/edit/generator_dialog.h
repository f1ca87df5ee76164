#pragma once

#include "model/puzzle_kind.h"

#include <QDialog>
#include <memory>

class QSpinBox;

namespace Ui {
class GeneratorDialog;
}

namespace statewalk::gui {

/// The dialog that asks for the numbers that a map generator needs.
class GeneratorDialog : public QDialog {
    Q_OBJECT
public:
    explicit GeneratorDialog(const Generator& generator, QWidget* parent = nullptr);
    ~GeneratorDialog() override;

    [[nodiscard]] std::vector<int> numbers() const;

private:
    std::unique_ptr<Ui::GeneratorDialog> ui_;
    std::vector<QSpinBox*> fields_;
};

} // namespace statewalk::gui
