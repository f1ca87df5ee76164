#pragma once

#include "model/puzzle_kind.h"

#include <QDialog>

class QSpinBox;

namespace statewalk::gui {

/// Asks for the numbers that a generator needs.
class GeneratorDialog : public QDialog {
    Q_OBJECT
public:
    explicit GeneratorDialog(const Generator& generator, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<int> numbers() const;

private:
    std::vector<QSpinBox*> fields_;
};

} // namespace statewalk::gui
